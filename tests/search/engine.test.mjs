import assert from "node:assert/strict";
import { test } from "node:test";
import { SearchEngine } from "../../build_scripts/rulesite/web/search/engine.js";

const entries = Object.entries({
  "Cold Lantern": "It sheds light.",
  Warden: "It casts cold lantern. Each foe must save, and it has frost resistance.",
  Resistance: "It adds a die.",
  Maul: "It is heavy.",
  Brute: "It can hit hard with its maul.",
}).map(([name, text]) => ({ name, text, link: name }));
const engine = new SearchEngine([{ kind: "row", game: "", url: "", where: "", entries }]);

for (const [query, name] of Object.entries({
  "cold lantern save": "Cold Lantern",
  "how hard does my friend's maul hit": "Maul",
  "frost resistance": "Warden",
})) {
  test(`the first hit for '${query}'`, () =>
    assert.equal(engine.search(query, "", 4)[0].entry.name, name));
}

test("a row of the game being read comes first, though another game's has every word", () => {
  const group = (game, text) => ({
    kind: "row",
    game,
    where: "",
    entries: [{ name: "Troll", text }],
  });
  const both = new SearchEngine([group("other", "HP 20"), group("own", "")]);
  assert.equal(both.search("troll hp", "own", 4)[0].group.game, "own");
});

test("an alias is told from another by its sign", () => {
  const aliases = { Piercing: "pi", "Large piercing": "pi+", "Small piercing": "pi-" };
  const entries = Object.entries(aliases).map(([name, is]) => ({ name, aliases: [is], link: is }));
  const signed = new SearchEngine([{ kind: "row", game: "", url: "", where: "", entries }]);
  for (const [name, alias] of Object.entries(aliases))
    assert.equal(signed.search(alias, "", 4)[0].entry.name, name);
});
