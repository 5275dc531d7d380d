// The game is small_game.py's, which has no word or role for search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { outcome } from "./outcome.mjs";
import { read, reader } from "./site.mjs";

for (const [query, expected] of Object.entries({
  "weather -2": ["Gale"],
  "sailing in weather 4": ["1"],
  "d66 33": ["Comet"],
  "omens table rolled 52": ["Frogs"],
  "omens 7": ["no figure"],
  "train 2 to 4": ["train from=2&to=4"],
  "otter hp": ["5"],
  "fiend monster with the highest menace": ["Baron"],
  "fiend monsters": ["3"],
  "monsters with no venom": ["3"],
  "monsters that can glide": ["4"],
  "monsters with armor 7": [],
  "hag wis": [],
  "hag wis save": ["+5"],
  "hag vim": ["+1"],
  "toll for monsters with armor 8": ["40"],
  "adept level 1 2nd": ["no figure"],
  "adept 2nd at level 1": ["no figure"],
  "adept level 3 2nd": ["2"],
  "cost of 4 bells": ["bell %C3%97=4"],
  "what does it cost to buy 12 nails": ["nail %C3%97=12"],
  "cost of 12 tacks": ["unplaced 12"],
  "bell cost 4": ["unplaced 4"],
  "hp of 3 otters": ["unplaced 3"],
  "cost of 3 quarrels": ["unplaced 3"],
  "burden 10.5": ["Heavy"],
  "burden 4.5": ["Light"],
  "soundings 10": ["Shoal"],
  "soundings 20.5": ["Shelf"],
  "cost of 1,000 nails": ["nail %C3%97=1000"],
  "chance of a critical failure knack 12": ["cast knack=12"],
  "chance of failure knack 12": ["unplaced failure"],
  "angle 12": [],
  "how many hit points does a pike have?": ["9"],
  "how fast is an otter": ["walk 20 ft., swim 10 ft."],
  "otter swim speed": ["10 ft."],
  "step glacier rnage": ["15 feet"],
  "level 3 wizard spells": ["4"],
  "3rd level frost spells for wizards, not ritual": ["2"],
  "spells level 2 or more druid": ["6"],
  "falchion vigor 4": ["falchion vigor=4"],
  "4 vig falchion +1": ["falchion-1 vigor=4"],
  "falchion 2+2": ["falchion vigor=4"],
  "lance vigor 4": ["missing grit"],
  "lance 4": [],
  "falchion vigor 4 grit 2": ["unplaced grit,2"],
  "falchion vigor 4 blessed": ["unplaced blessed"],
  "duel 5 vs 4": ["duel edge=5&foe=4"],
  "chance to win with edge 5 against edge 4": ["duel edge=5&foe=4"],
  "duel 5": ["missing foe"],
  "duel 5 vs 4 2": ["unplaced 2"],
  "duel edge 5 foe 4 2": ["unplaced 2"],
  "5 vs 4": [],
  "wyvern hp": [],
  "otter health": ["5"],
  "lance if vigor and grit are both 3": ["lance vigor=3&grit=3"],
  "lance, both vigor and grit 3": ["lance vigor=3&grit=3"],
  "lance vigor and 3 grit": ["unplaced vigor"],
  "probabilty of a win, edge 5 aganist edge 4": ["duel edge=5&foe=4"],
  "duel against 4, i have 5": ["duel edge=5&foe=4"],
  "hmm, how does the duel work but with edge 5 vs 4": ["duel edge=5&foe=4"],
  "what is weather -2 called": ["Gale"],
  "glacier step range in feet": ["15 feet"],
  "glacier step range in yards": [],
  "otter hp bonus": [],
  "wizard spells level 1-2": ["6"],
  "wizard spells between level 1 and 2": ["6"],
  "wizard spells level 1 to 2": ["6"],
  "all frost": ["9"],
  "hit points for killing an otter": ["5"],
  "falchion for a vigor 4 sailor": ["unplaced sailor"],
  "falchion for a vigor 4 pirate": ["falchion vigor=4"],
  "demon beasts with 5 hit points or more": [],
  "ember burn": ["2d6"],
  "ember at 3rd rank, how many dice": ["3d6"],
  "dreams 3": ["A flood"],
  "dreams 6": ["A crown"],
  "3 dreams": [],
  "dreams +3": [],
  "reeve writs at 3": ["4", "2"],
  "reeve 2 2nd": ["2"],
  "portals 2": [],
  "knack modifier 2": ["unplaced modifier"],
  "knack modifier +2": ["6-9"],
  "otter trg": ["Save: DEX 3, STR 1; Skill: Hide 6"],
  "otter tnn": [],
  "twine fee": ["7"],
  "gull fee": [],
  "fee for a twine crate": ["8"],
  "twine ward luck +3": ["twine-9-ells luck_modifier=3"],
  "twine ward luck 16": [],
  "satchel fee": [],
  "pike fee": [],
  "otter strength check": [],
  "weather-2": [],
  "ember burn at rank 4": ["unplaced 4"],
  "flare burn rank 4": ["4d6"],
  "burn of flare at rank 3": ["unplaced 3"],
  "beast with the most health": ["炎の魔法狐"],
  "tide, moon for 3 guys": [],
  "cinder burn": [],
  "ember burn at max rank": [],
  "ember burn at character rank 3": ["unplaced character"],
  "average highest ember burn": [],
  "otter boss hp": [],
  "lizard dive": [],
  "avg ember burn at rank 3": ["10.5"],
  "ember price on average": ["5 coins"],
  "max ember price": ["8 coins"],
  "ember price, lowest and highest": ["2 to 8 coins"],
  "average cinder price": [],
  "average otter hp": [],
  "is glacier step storm or frost": ["Frost"],
  "wares for 3 gp or less": ["2"],
  "wares between 0 and 3 gp": ["2"],
  "cost of 2 000 nails": ["nail %C3%97=2000"],
  "chnce of a critical failure knack 12": ["cast knack=12"],
  "our juggler has knack 12, chance of a critical failure": ["unplaced juggler"],
  "how much is a halberdier": ["40 marks"],
  "halberdier a": ["2"],
  "troops with 40 marks+": ["2"],
  "troops with guard 4 or better": ["unplaced or better"],
  "rolled 3 dreams": ["A flood"],
  "nerve failed by 4": ["Fleeing"],
  "nerve passed by 4": [],
  "dreams -1": [],
  "onager span": ["70"],
  "cost of upkeep for an onager": [],
  "how many pellets does an onager have": [],
  "average onager setup": ["3.5 hours"],
  "is the pike tame": ["sometimes"],
  "is the otter tame": ["No"],
  "which ware costs the most": ["Gong"],
  "otter str": ["15"],
  "otter str save": ["1"],
  "lizard str save": ["4"],
  "pike hide": ["1"],
  "beasts that can hide": ["3"],
  "beasts that can swim": ["3"],
  "lowest roll for comet": ["31"],
  "average roll for comet": [],
  "chance to lose a duel 5 vs 4": ["unplaced lose"],
  "duel, he has 4, i have 5": ["duel edge=5&foe=4"],
  "falchion vigor 4 truck": ["unplaced truck"],
  "falchion vigor +2": [],
  "when my pike is fast, what are its hit points": ["9"],
  "glacier step range, level": ["15 feet"],
  "onager upkeep cost": [],
  "knack 12, chance of a critical failure in Fog": ["unplaced fog"],
  "Fog has knack 12, chance of a critical failure": ["unplaced fog"],
  "limb mounted 3": ["Brow"],
  "mounted limbs 3": ["unplaced mounted"],
  "barter toll for a bell": ["barter ware=bell"],
  "how much is a quarrel range": [],
  "how much is a harpoon's range": ["5"],
  "grade 2 reeve 2nd": ["2"],
  "how many beasts have 5 hit points": ["1"],
  "which beast has 5 hit points": ["Otter"],
  "beasts immune to cold": ["2"],
  "cold beasts": [],
  // Another beast's `fire from spells` would be left out of the count.
  "beasts immune to fire": [],
  "chants with lull 5": ["10"],
  "chants with lull 0": [],
  "wares under 5 sp": ["1"],
  "wares cheaper than 5 sp": ["1"],
  "bronze wares": ["2"],
})) {
  test(query, () => assert.deepEqual(read(query, "small").map(outcome), expected));
}

test("a modifier beside a skill is not added to the roll, and a narrower chance leads", () => {
  const answers = (query) => read(query, "small").filter(({ isComplete }) => isComplete);
  assert.deepEqual(answers("fording footing 45 +20 current 55"), []);
  assert.equal(answers("fording footing 45 current 55 +20")[0].inputs.current, "75");
  assert.equal(answers("chance of a dry passage footing 60")[0].shown[0].name, "dry");
});

test("a number that is given for a result or a column is no other input's", () => {
  const answers = (query) => read(query, "small").filter(({ isComplete }) => isComplete);
  for (const name of ["tide", "tdie", "depth", "falchion cut"]) {
    for (const query of [`${name} 3`, `${name} of 3`, `${name} is 3`, `i have ${name} 3`]) {
      assert.deepEqual(answers(query).map(outcome), [], query);
    }
  }
  for (const query of ["tide for 3", "what tide is 3", "depth with 3", "tide moon 3"]) {
    assert.deepEqual(answers(query).map(outcome), ["tide moon=3"], query);
  }
});

test("a short table lists and ranks its rows by a column of figures", () => {
  for (const [query, expected] of Object.entries({
    "beasts with hit points over 4": ["3"],
    "beast with the most hp": ["炎の魔法狐"],
    "which beast has the fewest hit points": ["Lizard"],
    // A tie of three is named, and a larger one counted.
    "highest level druid spells": ["Charm of 107"],
    "highest level wizard spells": ["4"],
    "which spell is level 0 and a ritual": ["Charm of 124"],
    "level 0 ritual spells": ["1"],
    // Neither text, ranges nor formulas are figures, and one row is no ranking.
    "fastest beast": [],
    "weather with the highest roll": [],
    "blade with the most cut": [],
    "most hp otter": [],
  })) {
    const answers = read(query, "small").filter(({ isComplete }) => isComplete);
    assert.deepEqual(answers.map(outcome), expected, query);
  }
});

test("a figure comes with the cells that qualify it", () => {
  const shown = (query) => read(query, "small")[0].shown.map(({ name }) => name);
  assert.deepEqual(shown("harpoon range"), ["range", "thrown_range"]);
  assert.deepEqual(shown("quarrel cost"), ["cost", "quantity"]);
  assert.deepEqual(shown("quarrel range"), ["range", "quantity"]);
  assert.deepEqual(shown("harpoon cost"), ["cost"]);
});

test("a table's own value outranks a row's first word", () => {
  assert.deepEqual(read("reach cost", "small").map(outcome), []);
  assert.deepEqual(read("extender cost", "small").map(outcome), ["7"]);
});

test("a name that is only near another has no figure", () => {
  for (const [near, own] of [
    ["otter hide hp", "otter hp"],
    ["bell range", "maul range"],
    ["harpoon reach", "harpoon distance"],
    ["otter hide damage", "otter hide immunity"],
    ["harpoon of slaying cost", "cost of buying a harpoon"],
    ["fast otter hp", "otter speed and hp"],
  ]) {
    assert.deepEqual(read(near, "small").map(outcome), [], near);
    assert.ok(read(own, "small")[0]?.isComplete, own);
  }
});

test("my numbers fill in only what is left out", () => {
  const [question] = read("lance vigor 4", "small", { vigor: "1", grit: "2" });
  assert.equal(outcome(question), "lance vigor=4&grit=2");
  assert.deepEqual(
    question.chips.map(({ state }) => state),
    ["given", "given", "mine"],
  );
});

test("a row and a column that are named among other words", () => {
  const setting = { game: "small", knows: () => true };
  const named = (query) => reader.cellsNamed(query, setting).map(({ cells }) => cells.join(" "));
  assert.deepEqual(named("hit points of 3 hungry otters"), ["Hit points,5"]);
  assert.deepEqual(named("is the harpoon in range from the pier"), ["Range,5 Thrown range,30"]);
  assert.deepEqual(named("what does an otter hide cost in winter"), []);
  assert.deepEqual(named("does the otter make its save"), []);
  assert.deepEqual(named("ember burn on a windy day"), []);
});
