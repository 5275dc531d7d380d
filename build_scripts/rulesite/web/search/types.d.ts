interface Hit {
  /** Its place among all the entries of the index. */
  id: number;
  entry: Entry;
  group: Group;
  /** Whether the query is its name. */
  isNamed?: boolean;
  /** Whether the query is its name, or the start of it. */
  isBegun?: boolean;
  /** Whether it has every word of the query. */
  hasAll?: boolean;
}

/** One option of the list of results. */
interface Line {
  /** Without one, choosing it presses its button. */
  href?: string;
  content: import("preact").ComponentChildren;
  question?: Question;
  isAnswer?: boolean;
  /** Its figures, for a screen reader. */
  said?: string;
  isBusy?: boolean;
}

interface Figure {
  name: string;
  label: string;
  text: string;
  unit?: string | null;
}
