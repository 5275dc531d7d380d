title: Trait roll
aliases: [trait]
inputs:
  step: {label: Trait, table: steps, default: d6}
  # d(…) takes its size from an input or a cell, and ! makes it explode.
  die: {label: The better die, dice: "max(d(step.sides)!, d6!)", aliases: [rolled], help: Leave it empty for the odds.}
  modifier: {min: -4, max: 4, default: 0}
  target: {min: 2, max: 12, default: 4, role: against, more: yes, aliases: [target number]}
steps:
  - {let: total, formula: die + modifier}
  - {let: raises, formula: "max(floor((total - target) / 4), 0)"}
results:
  success: {label: Chance to succeed, formula: total >= target, chance: yes}
  raise: {label: A raise or more, formula: raises > 0, chance: yes}
  raises: Raises
# "rulesite check" verifies these.
examples:
  - {given: {step: d8}, expect: {success: 13/16, raise: 71/288}}
  - {given: {step: d8, die: 13, modifier: -1}, expect: {raises: 2}}
