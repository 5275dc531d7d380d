title: Action
aliases: [overcome]
inputs:
  skill: {min: 0, max: 5, default: 2, sum_of: ladder}
  difficulty: {min: -2, max: 6, default: 2, role: against, sum_of: ladder}
  dice: {label: The dice, dice: 4dF, aliases: [rolled], help: Leave it empty for the odds.}
  aspects: {label: Aspects invoked, min: 0, max: 3, more: yes}
steps:
  - {let: total, formula: dice + skill + 2 x aspects}
  # A total past either end of the ladder takes that end's name.
  - {let: rung, look_up: ladder, by: "max(total, ladder.dismal.value)", nearest: below}
  - {let: shifts, formula: total - difficulty}
  - {let: outcome, look_up: outcomes, by: shifts}
results:
  outcome: Outcome
  rung: Effort
  shifts: Shifts
  success: {label: A tie or better, formula: shifts >= 0, chance: yes}
# "rulesite check" verifies these.
examples:
  - {given: {skill: 2, difficulty: 3}, expect: {success: 31/81}}
  - {given: {skill: 2, difficulty: 2, dice: 1, aspects: 1}, expect: {outcome: Ovation, rung: Dazzling}}
  - {given: {skill: 0, dice: -4}, expect: {outcome: Flop, rung: Dismal}}
