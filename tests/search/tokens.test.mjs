import assert from "node:assert/strict";
import { test } from "node:test";
import { diceIn } from "../../build_scripts/rulesite/web/search/grammar/dice.js";
import { tokensOf } from "../../build_scripts/rulesite/web/search/grammar/words/tokens.js";

for (const [text, tokens] of Object.entries({
  "Str4+1": ["str", 5],
  "17 − 2": [15],
  "6 -2": [6, -2],
  "three plus one": [4],
  "3½ 1/4 2,5 1,250": [3.5, 0.25, 2.5, 1250],
  "1.250": ["1.250"],
  "5th-level": [5, "level"],
  "cr 20+": ["cr", 20, ">="],
  "4 * 2": [4, "*", 2],
  "twenty-two, forty five, thirteen": [22, 45, 13],
  "half a ton, two and a half": [0.5, "ton", 2.5],
  "4 st": [4, "st"],
  "d66 33": ["d66", 33],
})) {
  test(`the tokens of '${text}'`, () => {
    assert.deepEqual(
      tokensOf(text).map(({ number, word }) => number ?? word),
      tokens,
    );
  });
}

test("a sign is quoted as it was typed", () => {
  const quoted = (text) => tokensOf(text).map((token) => token.text);
  assert.deepEqual(quoted("Up to level 6"), ["up to", "level", "6"]);
  assert.deepEqual(quoted("level <= 6"), ["level", "<=", "6"]);
});

for (const [text, formulas] of Object.entries({
  "4d6 vs 3d6": ["4d6 > 3d6"],
  "what's the chance of 10 or more on 2d6?": ["2d6 >= 10"],
  "2d6 10+": ["2d6 >= 10"],
  "at least 15 on d20+4": ["d20+4 >= 15"],
  "odds of a 7 on 2d6": ["2d6 = 7"],
  "does 2d6 beat 7": ["2d6 > 7"],
  "need a 15 on 3d6": ["3d6 >= 15"],
  "2d6 needs 8 or less": ["2d6 <= 8"],
  "d100 to hit 45": ["d100 <= 45", "d100 >= 45"],
  "d20 to beat 15 with +3": [],
  "chance of 2d6 before 7": [],
  "4d6 drop lowest": ["4d6dl"],
  "4d6 keep highest 3": ["4d6kh3"],
  "d20+5 with advantage at least 15": ["2d20kh1+5 >= 15"],
  "how likely is exactly 7 on two d6": ["2d6 = 7"],
  "at least two 6s on five d6": ["count(5d6 = 6) >= 2"],
  "roll three d8": ["3d8"],
  "at least 15 d20": ["d20 >= 15"],
  "chance 15 d20": ["d20 = 15"],
  "exactly 7 on 2 d6": [],
  "61 d66": [],
  "can 3d8+2 beat 20, whats the %": ["3d8+2 > 20"],
  "at least two 6s on 5d6": ["count(5d6 = 6) >= 2"],
  "d20+5 vs dc 15": ["d20+5 >= 15", "d20+5 <= 15"],
  "chance of +2 or more on 4dF": ["4df >= +2"],
  "d20+5 to hit 15": ["d20+5 >= 15"],
  "chance two six sided dice come up 7": ["2d6 = 7"],
  "2d8 no more than 5": ["2d8 <= 5"],
  "range of 3d4+2": ["3d4+2"],
  "5d12 min/max": ["5d12"],
  "3d6 fireball": [],
  "3d6 7": [],
  "sword 3": [],
  "min and max of 2d8+3": ["2d8+3"],
  "chance of at least one 10 on 3 d10s": ["count(3d10 = 10) >= 1"],
  "how often is 2d6 up to 7": ["2d6 <= 7"],
  "highest of 2d20": [],
  "average lowest on 2d20": [],
  "6d10 at least 3 dice showing 8+": ["count(6d10 >= 8) >= 3"],
  "3 or more dice 8 or higher on 6d10": ["count(6d10 >= 8) >= 3"],
  "2d6 at least 5 at most 8": [],
  "chance of a six on 5d6": ["count(5d6 = 6) >= 1", "5d6 = 6"],
  "chance of a 5 on 2d6": ["2d6 = 5", "count(2d6 = 5) >= 1"],
  "odds of a 1 on 2d20": ["count(2d20 = 1) >= 1"],
  "6d10 difficulty 7": [],
  "3d6 vs 11": ["3d6 >= 11", "3d6 <= 11"],
  "4dF odds of -4": ["4df = -4"],
  "chance of 6- on 2d6+1": ["2d6+1 <= 6"],
  "chance of 7-9 on 2d6+1": ["7 <= 2d6+1 <= 9"],
  "odds of 19-20 on d20": ["19 <= d20 <= 20"],
  "chance of 5-6 on 4d6": [],
  "average 10- 1d6": ["10- 1d6"],
})) {
  test(`the dice in '${text}'`, () => assert.deepEqual(diceIn(text), formulas));
}
