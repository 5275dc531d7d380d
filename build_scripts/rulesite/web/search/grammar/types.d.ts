/** A word, a number or a sign. `word` is what names are matched by. */
interface Token {
  text: string;
  word: string;
  number?: number;
  /** Of `1-3`, which is a range to a table and a sum to a calculator. */
  ends?: number[];
  isSigned?: boolean;
  isOrdinal?: boolean;
  isDice?: boolean;
  /** It is the sign for `or better`, which may be more or less. */
  isVague?: boolean;
  /** A comma or the like stands before it. */
  isAfterBreak?: boolean;
  /** It can be passed over, in the game that is reading it. */
  isFiller?: boolean;
  /** The game means something by it. */
  isTerm?: boolean;
  /** A sort of person or creature that the game does not have, and so anyone. */
  isFolk?: boolean;
  /** An ordinary word that is not passed over here, as in `spending a point`. */
  isCircumstance?: boolean;
}

/** What a name means in one form: the form itself, a slot, an option of one, a unit, a result. */
interface Sense {
  form: QuestionForm;
  kind: "call" | "label" | "opposite" | "unit" | "option" | "wanted" | "someone";
  someone?: Someone;
  slot?: Slot;
  option?: SlotOption;
  wanted?: Wanted;
  size?: number;
}

/** Some tokens, as bits, and how doubtful it is to read them in a certain way. */
interface Stretch {
  mask: number;
  first: number;
  last: number;
  cost: number;
}

/** A name that was found among the tokens. */
interface Mention extends Stretch {
  sense: Sense;
  /** The first of its words that was matched, as the name has it. */
  word: string;
  /** Only some of its words were typed. */
  isPartial: boolean;
  /** It has the name's first word, or two of its words. */
  isTelling: boolean;
  /** By a word of like meaning, as `heavy` is for `Weight`. */
  isAlike: boolean;
  /** A typo or half a word. */
  isGuess: boolean;
  /** Initials, or a few letters: enough only beside a number, or for a column. */
  isShort: boolean;
  /** Other words stand between its words. */
  isScattered: boolean;
}

/** What a question says of one slot. */
interface Given {
  /** A number, an option's id, `yes` or `no`; empty for none. */
  text: string;
  /** The other end, of a range: one that was typed, or that a row such as a difficulty gives. */
  upTo?: string;
  /** The rows that it was summed from. */
  parts?: string[];
  /** The options that fit as well as `text`, itself among them. */
  choices?: string[];
  /** It was given by a word such as `no`. */
  isDenied?: boolean;
  compare?: "<" | "<=" | ">" | ">=";
  /** In place of a number: the most or the least that any fitting row has. */
  extreme?: "highest" | "lowest";
}

/** One use for some tokens. A reading uses each token exactly once. */
interface Claim extends Stretch {
  kind:
    | "gives" // A slot's value.
    | "adds" // A part of a slot's sum.
    | "calls" // The form's own name.
    | "names" // Someone, whose row fills slots.
    | "wants" // A result or a column.
    | "measures" // It asks for the average or an end of what dice decide.
    | "echoes" // It says again what another claim gives.
    | "number" // It has no name, and is placed once the rest is known.
    | "filler"
    | "unplaced";
  slot?: Slot;
  given?: Given;
  wanted?: Wanted[];
  someone?: Someone;
  /** The other side's number, under the name of one's own: `rank 5 vs rank 3`. */
  isMirrored?: boolean;
}

/** A question, as one form reads it. */
interface Reading {
  form: QuestionForm;
  given: Record<string, Given>;
  wanted: Wanted[];
  /** Whether what is wanted was asked for by one name, which fits them all alike. */
  isTied?: boolean;
  /** `which spell` asks for a row, where `which spells` asks for a list. */
  seeksOne?: boolean;
  /** The cell that it asks for is empty. */
  isEmpty?: boolean;
  measure?: keyof Measures;
  unplaced: string[];
  /** Who acts, where the question names someone who could also be hit. */
  actor?: string;
  cost: number;
}

/** One value that an answer rests on, and where it came from. */
interface Chip {
  slot: Slot;
  text: string;
  state: "given" | "mine" | "assumed" | "missing" | "idle";
  given?: Given;
}

/** A reading with its gaps filled or marked: all that is needed to answer and to show it. */
interface Question {
  reading: Reading;
  chips: Chip[];
  inputs: Inputs;
  /** The inputs at the other end of a range. */
  upTo?: Inputs;
  /** The results or columns to show, the headline first. */
  shown: Wanted[];
  /** In a table, the rows that fit. */
  rows?: number[];
  isList?: boolean;
  /** Whether every word is placed and no value is missing. Otherwise no figure may be shown. */
  isComplete: boolean;
}

/** A row's address, and the label and text of each cell that a query names. */
interface NamedCells {
  url: string;
  cells: string[][];
}

/** What a question is read in the light of. */
interface Setting {
  /** The game of the page. */
  game: string;
  mine(game: string): Inputs;
  /** Whether a word stands anywhere on the site, and so is no typo. */
  knows(word: string): boolean;
  /** The words are found whole as something else, so half a reading is no help. */
  isOtherwiseFound?: boolean;
}

/** A form, and what it can take from outside the question. */
interface FormContext {
  form: QuestionForm;
  mine: Inputs;
  /** A calculator's own declaration. */
  spec?: CalculatorSpec;
}

/** A question's tokens, with what one form finds in them. */
interface Sentence extends FormContext {
  tokens: Token[];
  mentions: Mention[];
  /** Names of several words, as typed, of the results and columns of all the game's forms. */
  longNames: Mention[];
  /** Titles, as typed, of all the game's tables. */
  titles: Mention[];
}
