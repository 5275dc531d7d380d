// The reader's language. A message is a whole sentence with named fields.
//
// The build puts the language at the head of the script, unless it is English.

/** @typedef {Record<string, string | number>} Fields */

/** @type {Omit<Language, "percent">} */
const language = /** @type {any} */ (globalThis).rulesiteLanguage ?? {
  code: "en",
  point: ".",
  thousands: ",",
  plurals: "",
  messages: {},
};

/** @param {string} message */
const formsOf = (message) =>
  Object.hasOwn(language.messages, message) ? language.messages[message] : undefined;

/** @param {string} wording @param {Fields} fields */
const filled = (wording, fields) =>
  wording.replace(/\{(\w+)\}/g, (_field, name) => String(fields[name]));

/** @param {string} message @param {Fields} [fields] */
export const _ = (message, fields = {}) => filled(formsOf(message)?.[0] ?? message, fields);

/**
 * The wording that suits a whole `count`, which fills `{count}` unless a field does.
 * @param {string} singular @param {string} plural @param {number} count @param {Fields} [fields]
 */
export function ngettext(singular, plural, count, fields = {}) {
  const form = Number(language.plurals[count < 200 ? count : 100 + (count % 100)]);
  const forms = formsOf(singular);
  const wording = forms ? (forms[form] ?? forms.at(-1)) : count === 1 ? singular : plural;
  return filled(wording, { count, ...fields });
}

/** @type {Intl.Collator | undefined} */
let collator;

/** The order of the site's language, whatever the device's. @param {string} one @param {string} other */
export function alphabetical(one, other) {
  collator ??= new Intl.Collator(language.code, { numeric: true, sensitivity: "base" });
  return collator.compare(one, other);
}

/** A date and a time of day. @param {number} time */
export const moment = (time) =>
  new Date(time).toLocaleString(language.code, { dateStyle: "medium", timeStyle: "short" });

/** A number as gamerules shows it. @param {number} number */
export const shown = (number, maximumFractionDigits = 3) =>
  number
    .toLocaleString("en", { maximumFractionDigits })
    .replace(/[.,]/g, (mark) => (mark === "." ? language.point : language.thousands));

/** The number that a shown text starts with, and the rest of it. @param {string} text @returns {[number, string]} */
export function leadingNumber(text) {
  const plain = text.replaceAll(language.thousands, "").replace(language.point, ".");
  const [, number, rest = text] = /^([-+]?[\d.]+)(.*)/s.exec(plain) ?? [];
  return [Number(number), rest];
}

// Addresses, stored things and Python spell numbers in one way for all. These two stand between
// that and a reader who writes 2,5 and 1.250.

const SWISS_THOUSANDS = /(?<=\d)['’](?=\d{3}\b)/g;
const FIGURE = /\d*(?:[.,]\d+)+/g;

/** What a reader typed, spelt so that it means the same in any language. @param {string} typed */
export function fromReader(typed) {
  if (language.thousands === ",") return typed;
  return typed.replace(SWISS_THOUSANDS, "").replace(FIGURE, (figure) => {
    const isGrouped = language.thousands === "." && /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(figure);
    const bare = isGrouped ? figure.replaceAll(".", "") : figure;
    if (!/^\d*,\d+$/.test(bare)) return bare;
    // With its last 0, 1.250 would be open to doubt.
    return bare.replace(",", ".").replace(/(\.\d\d)0$/, "$1");
  });
}

/** A number from an address or from Python, as the reader would type it. @param {string} text */
export function forReader(text) {
  if (language.thousands === ",") return text;
  return text.replace(FIGURE, (figure) => {
    const isGrouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(figure);
    const bare = isGrouped ? figure.replaceAll(",", "") : figure;
    return /^\d*\.\d+$/.test(bare) ? bare.replace(".", language.point) : bare;
  });
}
