// Takes from a text what people leave out when they type. site/search_text.py does the same.

// An article or a pronoun that leans on the next word, as in l'épée, is a word of its own.
const ELISION = /(?<=(?:^|[^\p{L}])(?:qu|[cdjlmnst]))['’](?=[aeiouyh])/gu;
/** @type {Record<string, string>} */
const TYPED_AS = { ß: "ss", œ: "oe", æ: "ae", ł: "l" };

/** Lower case, without accents or apostrophes. @param {string} text */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[ßœæł]/g, (letter) => TYPED_AS[letter])
    // A Japanese keyboard shows hiragana first, whatever the word.
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(ELISION, " ")
    .replace(/['’]/g, "");
