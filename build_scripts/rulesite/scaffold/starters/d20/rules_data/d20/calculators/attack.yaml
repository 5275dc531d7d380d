title: Attack
aliases: [to hit]
inputs:
  ac: {label: Target's AC, min: 5, max: 25, default: 13, aliases: [ac], role: against}
  str: {default: 0}
  level: {table: warden}
  edge: {label: Roll, table: edges}
  die: {label: The die, dice: edge.dice, aliases: [rolled], help: Leave it empty for the odds.}
steps:
  - {let: total, formula: die + str + level.training}
results:
  hit: {label: Chance to hit, formula: die = 20 or (die > 1 and total >= ac), chance: yes}
  critical: {formula: die = 20, chance: yes, aliases: [crit]}
examples:
  - {given: {ac: 15, str: 3, level: 3rd}, expect: {hit: 0.6, critical: 0.05}}
  - {given: {ac: 25, edge: Advantage}, expect: {hit: 0.0975}}
