// The shapes that the build and gamerules hand to the page.

/** A file of Python's, or a game's data. An `.xz` URL is unpacked on arrival. */
interface Part {
  url: string;
  size: number;
}

interface Settings {
  root: string;
  game: string;
  games: Record<string, string>;
  version: string;
  offline: boolean;
  index: string;
  worker: string;
  parts: Record<string, Part>;
}

/** Written at the top of the service worker. `files` maps each path to its SHA-256. */
declare const RELEASE: {
  id: string;
  version: string;
  offline: boolean;
  files: Record<string, string>;
  parts: Record<string, Part>;
};

type Inputs = Record<string, string>;

interface InputSpec {
  name: string;
  label: string;
  type: "number" | "roll" | "row" | "choice" | "yes-no";
  default: string;
  mode?: string;
  mine?: string;
  more?: boolean;
  /** The options of the first input for which this number makes no difference. */
  idleFor?: string[];
  aliases?: string[];
  units?: string[];
  min?: number;
  max?: number;
  /** Each option's id, then its names. */
  options?: string[][];
  onlyFor?: { input: string; ids: string[] };
}

interface CalculatorSpec {
  game: string;
  id: string;
  title: string;
  url: string;
  words: string[];
  inputs: InputSpec[];
  shards: string;
  grids: { mode: string | null; axes: [string, string[]][]; size: number }[];
}

interface Shard {
  shapes: { texts: string[]; columns: number[][] }[];
  order: number[];
}

interface Step {
  text: string;
  value: string;
  basis: string;
  row: string | null;
}

interface Chart {
  title: string;
  bars: { label: string; chance: number; text: string }[];
}

interface Rollable {
  dice: string;
  totals: number[];
  ways: number[];
}

interface Answer {
  errors?: Record<string, string>;
  shown?: { name: string; label: string; text: string; unit: string | null }[];
  steps?: Step[];
  charts?: Chart[];
  rolls?: Record<string, Rollable>;
}

/** A label, its text, and the key of its reading if it has one. */
type Fact = string[];

interface Entry {
  name: string;
  link: string;
  aliases?: string[];
  figures?: Fact[];
  details?: Fact[];
  text?: string;
  also?: string;
  basis?: string;
}

interface Group {
  kind: "row" | "calculator" | "table" | "prose";
  game: string;
  where: string;
  url: string;
  entries: Entry[];
}

interface Hit {
  entry: Entry;
  group: Group;
  isNamed: boolean;
}

interface Question {
  spec: CalculatorSpec;
  inputs: Inputs;
}

interface StoredReadings {
  numbers: Record<string, { values: string[]; texts: Record<string, string[]> }>;
  needsPython: boolean;
}

interface SiteIndex {
  groups: Group[];
  calculators: CalculatorSpec[];
  readings: Record<string, StoredReadings>;
}

/** `readings` were worked out for the site version in `version`. */
interface MyNumbers {
  numbers: Inputs;
  character?: { id: string; name: string };
  readings?: Record<string, string>;
  errors?: Record<string, string>;
  version?: string;
}

type Action = Record<string, unknown>;

/** A piece of a sheet or a fight. gamerules/play/parts.py says which keys each kind has. */
// biome-ignore lint/suspicious/noExplicitAny: the keys differ by kind, and Python types them.
type ViewPart = { part: string } & Record<string, any>;

interface StepReply {
  state: unknown;
  view: ViewPart[];
  refused?: string;
  error?: string;
  log: string[];
  title: string;
  summary: string;
  numbers: Inputs;
}

/** A character or a fight as this device keeps it. */
interface Saved {
  state: unknown;
  title?: string;
  summary?: string;
  log: string[];
  history: { state: unknown; logLength: number }[];
}
