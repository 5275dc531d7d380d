title: Wound test penalty
description: The penalty to a Consciousness or a Survival Test, and the chance to pass it.
inputs:
  test: {table: wound-tests}
  life: {label: Life Points, min: -999, max: 0, default: -10, common: -40 to 0, role: at, aliases: [lp, hp]}
  willpower: {min: 1, max: 30, default: 2, common: 2-4}
  constitution: {min: 1, max: 30, default: 2, common: 2-4}
steps:
  - {let: penalty, formula: "life / test.each, rounded up", say: "{test}, at {life} Life Points"}
  - {let: total, formula: roll_rules.the_die.value + test.roll + penalty, say: The roll}
  - {let: band, look_up: success-levels, by: total, say: ""}
results:
  penalty: {label: Penalty, aliases: [modifier]}
  chance: {label: Chance to pass, formula: band.levels > 0, chance: yes}
examples:
  - {given: {test: Survival Test, life: -32}, expect: {penalty: -3}}
  - {given: {test: Consciousness Test, life: -4}, expect: {penalty: -4}}
  - {given: {test: Survival Test, life: -20, willpower: 3, constitution: 3}, expect: {chance: 60%}}
