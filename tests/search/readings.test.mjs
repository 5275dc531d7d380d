// Questions on the bundled games that are easy to misread. They are model-labelled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { outcome } from "./outcome.mjs";
import { read } from "./site.mjs";

// The headline's name, and what is asked of gamerules.
const READ = {
  unisystem: {
    "axe str 4, he has 45 life points left. damage?":
      "damage: damage weapon=axe&strength=4&target_life=45",
    "survival test odds at -20 lp, will 3 con 3":
      "chance: wound-test test=survival&life=-20&willpower=3&constitution=3",
    "plate armor value against bullets": "value: armor-value armor=plate-armor&against=bullet",
    "18 bash damage against plate": "damage: damage armor=plate-armor&base=18&base_type=bash",
    "stabbing damage 14 vs vest":
      "damage: damage armor=bulletproof-vest&base=14&base_type=slash-stab",
    "days to heal 12 fire damage con 3": "days_to_full: healing damage=12&constitution=3&fire=12",
    "pistol damage from a vampire": "damage: damage weapon=pistol",
    "a vampire is shooting a shotgun": "damage: damage weapon=shotgun",
    "a vampire is shot with a shotgun": "damage: damage weapon=shotgun&target=vampire",
    "guy in plate gets hit by a shotgun": "damage: damage weapon=shotgun&armor=plate-armor",
    "punch str 3 got 1 success level": "damage: damage weapon=punch&strength=3&levels=1",
    "crossbow bolt, 3 successes": "damage: damage weapon=crossbow&levels=3",
    "rolled 12 and spent a drama point": "levels: success total=12&drama_point=yes",
    "rolled fifteen with -2 modifier": "levels: success total=13",
    "max brief lift str 6": "brief: lifting strength=6",
    "what can i lift for a moment, str 4": "brief: lifting strength=4",
    "die 8 attr 5 skill 3 mod -2 total?": "total: success die=8&attribute=5&skill=3&modifier=-2",
    "successes 3": "total: Good",
    "days to heal 24 with con 3": "days_to_full: healing damage=24&constitution=3",
    "24 dmg con 2 days to full health": "days_to_full: healing damage=24&constitution=2",
    "spear first roll": "jump: no figure",
    "brief lift 4": "brief: lifting strength=4",
    "success levels of 3": "total: Good",
    "muscle 16 what strength": "value: strength-from-muscle muscle_score=16",
    "he has 7, i have 4, contest": "chance: contest bonus=4&opposing=7",
    "attack +7 vs 4 chance to hit": "hit: attack-odds bonus=7&defense=4",
    "chance my +4 beats the guard +7": "chance: contest bonus=4&opposing=7",
    "need 3 successes and i have +6, how likely": "chance: odds bonus=6&needed=3",
    "odds with +5, need 2 successes": "chance: odds bonus=5&needed=2",
    "raise strength 2 to 4": "cost: level-cost level=4&now=2",
    "cost of kung fu 3 -> 5": "cost: level-cost level=5&now=3",
    "vampires axe str 4": "damage: damage weapon=axe&strength=4",
    "i threw an axe str 3": "damage: damage weapon=thrown-axe&strength=3",
    "i just hit a vampire with an axe str 4": "damage: damage weapon=axe&strength=4&target=vampire",
    "heal 20 points con 3": "healed: healing damage=20&constitution=3",
    "heal 20 con 3 after 2 days": "healed: healing damage=20&constitution=3&days=2",
    "demigod drawback limit": "drawbacks: 15",
  },
  "front-page-heroes": {
    "atk 4 v def 4 hit%": "hit: attack-odds attack_rank=4&defense_rank=4",
    "stamina 3, at -2, rests 4 weeks, where is he at": "after: healing rank=3&current=-2&weeks=4",
    "stamina 4 guy gets hit 20 to 7, whats his stamina now":
      "left: damage attack_total=20&defense_total=7&current=4",
    "rank 8 weight": "pounds: lifting rank=8",
    "rank 8 lb": "rank: lifting pounds=8",
    "word for rank 3": "level: Exceptional",
    "can my str 5 break a lock": "chance: success rank=5&difficulty=4",
    "dont have the skill, mind 3, difficulty 4":
      "chance: success rank=3&difficulty=4&unskilled=yes",
    "difficulty 3 vs rank 5": "chance: success rank=5&difficulty=3",
    "my total 17, difficulty rolled 12, whats the margin":
      "margin: success total=17&difficulty_total=12",
    "raise a skill by 2 ranks": "cost: raising ability=skill&added=2",
    "margin of 7 damage": "damage: margin margin=7",
    "margin needed to do 4 dmg": "margin: margin damage=4",
    "stamina 5 at -4, weeks until fully healed": "weeks_to_full: healing rank=5&current=-4",
    "weeks to full health, stamina 2 at -5": "weeks_to_full: healing rank=2&current=-5",
    "how fast is rank 4 flight": "speed: 750 mph",
    "rank 3 is hit by rank 5 chance": "hit: attack-odds attack_rank=5&defense_rank=3",
    "rank 5 attacks rank 2 chance to hit": "hit: attack-odds attack_rank=5&defense_rank=2",
    "i rolled 17 difficulty rolled 12": "outcome: success total=17&difficulty_total=12",
    "20 vs 7 stamina 4 whats he at": "left: damage attack_total=20&defense_total=7&current=4",
    "im at 1 stamina out of 5, weeks to be whole": "weeks_to_full: healing rank=5&current=1",
  },
};

const SILENT = {
  unisystem: [
    "strength 6 has bitten her neck, how much does he drain",
    "chance of dying at -20 willpower 4 constitution 4",
    "chance unconscious at -3 willpower 4 constitution 4",
    "chance to pass survival test at -20 constitution 3",
    "risk with +5",
    "grenade at 3 thugs",
    "grenade at 3 people",
    "his dex 5 vs my dex 3",
    "odds with +5 on average",
    "sword str 4 vs the demon",
    "alex kicks the bouncer st 6",
    "a guy in plate armor punches me, str 4",
    "im wearing chain mail and swing an axe at a thug str 4",
    "i punch a strength 6 vampire",
    "sword str 4 against a werewolf",
    "vampire str 6, i stake him",
    "i punch him, he has strength 6",
    "chance of rolling a 10",
    "all out attack, axe str 4",
    "stab str 4",
    "crossbow 2 bolts",
    "dual pistols 2 levels",
    "what strength do i need to do 30 damage with a sword",
    "chance to lose a contest 5 vs 3",
    "chance to dodge attack 6 dodge 4",
    "chance of exactly 2 successes with +5",
    "con 3 at 10 lp how long to heal",
    "lost 7 life points penalty",
    "raise str by 2",
    "rolled 17 at long range",
    "tommy gun burst with 2 hits",
    "20 bullet damage with a sword",
    "muscle score 16",
    "strength of 3",
    "odds 4 vs 20",
    "chance to beat a 12 with +5",
    "odds +5 against a 3",
    "odds +5 to beat 12",
    "chance of getting 15 with +4",
    "odds with +5 need 12",
    "odds for 3 of us",
    "grenade 3 of them",
    "chance he wins contest 5 vs 3",
    "chance i dodge 4 vs attack 6",
    "pistol for 3 turns",
    "pistol 4 away",
    "con 3 down to 10 lp how long to heal",
    "con 3 20 damage how many days left",
    "he punches me, my str is 4",
    "axe str 4 +2 damage",
    "axe str +2",
    "lift str +2",
    "axe str 4 plus 2 levels",
    "what strength to briefly lift 500 lb",
    "i have dex 4 cost to raise it",
    "total is 19 after the drama point, how many sl",
    "knife str 3, she took her chain mail off before the fight",
    "which armor has value 12 against bullets",
    "which kick damage",
    "my second axe hit",
    "head shot penalty",
    "modifier for a hard task",
    "rolled 12 minus 2 for wounds",
    "odds with no skill and dex 3",
    "max damage axe str 4",
    "how long does the tranq knock someone out for",
    "knight in plate with sword str 4",
    "to hit with pistol at 30 yards",
  ],
  "front-page-heroes": [
    "rank 4 vs difficulty 3 spending a hero point",
    "with a friend, rank 4 vs difficulty 3",
    "rank 4 vs difficulty 3 with help",
    "chance to fail rank 3 difficulty 3",
    "chance to kill rank 5 vs rank 3",
    "i dodge with 8 vs 20",
    "i rolled 8 to dodge his 20",
    "10 vs attack 20",
    "stamina 4 down 3 heal",
    "break a lock difficulty 5 strength 4",
    "chance to pick a lock with lockpick 2",
    "how hard is rank 5 armor",
    "3 mph",
    "damage of 3",
    "rank after 4 speed",
    "what is rank 6",
    "how much does a rank 5 hero weigh",
  ],
};

for (const [game, queries] of Object.entries(READ)) {
  for (const [query, expected] of Object.entries(queries)) {
    test(query, () => {
      const [first] = read(query, game);
      assert.equal(`${first.shown[0].name}: ${outcome(first)}`, expected);
    });
  }
}

for (const [game, queries] of Object.entries(SILENT)) {
  for (const query of queries) {
    test(query, () => {
      const own = read(query, game).filter(({ reading }) => reading.form.game === game);
      assert.ok(!own.some(({ isComplete }) => isComplete), own.map(outcome));
    });
  }
}
