// Reads questions by the index of a built site. test_in_node.py builds it, and names it in SITE.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SearchEngine } from "../../build_scripts/rulesite/web/search/engine.js";
import { QuestionReader } from "../../build_scripts/rulesite/web/search/grammar/reader.js";
import { unpacked } from "../../build_scripts/rulesite/web/search/unpacking.js";

const json = (...path) => JSON.parse(readFileSync(join(process.env.SITE, ...path), "utf8"));
const name = readdirSync(join(process.env.SITE, "assets")).find((file) =>
  /^search\..*json$/.test(file),
);
const { whole } = json("assets", name);
const index = unpacked(typeof whole === "string" ? json(whole) : whole);
const { finder } = new SearchEngine(index.groups);

export const reader = new QuestionReader(index);

export function read(query, game, mine = {}) {
  const setting = { game, mine: () => mine, knows: (word) => finder.knows(word) };
  return reader.read(reader.mended(query, setting), setting);
}
