// How doubtful each step of a reading is. They add up, so all are on one scale, and only their
// sizes against each other matter.

const GUESS = 1;

/** Of taking a typed word for one of the game's. */
export const SPELLING_COST = {
  plural: 0.02,
  ending: 0.1,
  same: 0.2,
  alike: 0.3,
  abbreviation: 0.4,
  derived: 0.6,
  guess: GUESS,
};

/** Of taking some words for a name. */
export const NAME_COST = {
  joined: 0.1,
  gap: 0.1,
  shortened: 0.5,
  initials: 0.4,
  reordered: 0.3,
  scattered: 0.5,
  withinCell: 0.5,
  withoutSort: 0.6,
  having: 0.9,
  partial: GUESS,
  acrossBreak: 1.5,
};

/** Of each use of a token. */
export const USE_COST = {
  filler: 0.05,
  wanted: 0.03,
  labelAfter: 0.15,
  echo: 0.4,
  chance: 0.5,
  guessedRole: 0.6,
  act: 0.8,
  number: 0.8,
  otherUse: 1.6,
  unplaced: 10,
};

/** Of the input that a number with no name is given to. */
export const PLACE_COST = { second: 0.2, otherMode: 0.5, alone: 0.4 };

/** Of a calculator's reading as a whole. */
export const CALCULATOR_COST = {
  missing: 0.5,
  idle: 0.5,
  outOfBounds: 3,
  unusual: 1.5,
  uncalled: 0.4,
  folded: 0.05,
  echo: 0.8,
};

/** Of a table's reading as a whole. */
export const TABLE_COST = {
  // Where a calculator reads a question as well as a table does, it knows more.
  table: 0.35,
  uncalled: 0.4,
  missing: 0.4,
  empty: 2,
  noneListed: 0.4,
  unaskedList: 0.2,
  guessedRow: 1,
  bareRow: 1.2,
  noRow: 3,
  besideColumn: 2,
};

/** Whether it was found with less doubt than a typo, or than a part of its name. @param {Stretch} name */
export const isSure = ({ cost }) => cost < GUESS;

/** Whether it was typed just as the game has it. @param {Stretch} name */
export const isExact = ({ cost }) => cost === 0;
