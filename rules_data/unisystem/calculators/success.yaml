title: Success levels
description: How well a roll went.
aliases: [success, roll, sl]
inputs:
  total: {label: Total rolled, min: -99, max: 999, default: 9, common: -10 to 60, mode: From a total, aliases: [rolled, got]}
  die: {type: roll, label: The die, dice: roll_rules.the_die.value, default: 5, common: 1-10, mode: From the die,
        aliases: [die, d10]}
  attribute: {min: 0, max: 30, default: 2, common: 1-6, mode: From the die, sum_of: attributes}
  skill: {min: 0, max: 30, default: 0, common: 0-6, mode: From the die, sum_of: skills}
  modifier: {min: -50, max: 50, default: 0, common: -10 to 5, mode: From the die, aliases: [mod], sum_of: modifiers}
  doubled: {type: yes-no, label: "No skill applies: double the Attribute", mode: From the die, more: yes}
  drama_point: {type: yes-no, label: Spend a Drama Point, more: yes, aliases: [drama, drama point, dp, burn drama point]}
steps:
  - {let: skill, when: doubled, formula: attribute, say: "The Attribute again, in place of a skill", basis: parent}
  - {let: total, when: die, formula: die + attribute + skill + modifier, say: Die + Attribute + skill + modifier, basis: parent}
  - {let: total, when: drama_point, formula: total + roll_rules.drama_point_on_a_roll.value, say: With a Drama Point}
  - {let: band, look_up: success-levels, by: total, say: "A total of {total} is"}
  - {let: levels, formula: band.levels, say: Success Levels}
results:
  levels: {label: Success Levels, aliases: [successes, sl]}
  result: {formula: band, aliases: [called, call]}
  total: Total
examples:
  - {given: {total: 36}, expect: {levels: 11}}
