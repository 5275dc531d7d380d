title: Margin and damage
description: The damage that a margin does, or the margin that some damage needs.
inputs:
  margin: {min: 0, max: 200, default: 8, common: 0-40, mode: By margin, aliases: [hit by, win by, won by, beat by, beat roll by, beat dodge by]}
  damage: {min: 1, max: 50, default: 2, common: 1-10, mode: By damage}
solve: {for: margin, until: dealt >= damage}
steps:
  - {let: dealt, formula: floor(margin / rules.margin_per_damage.value), say: "Damage, rounded down", row: rules/margin-per-damage}
results:
  damage: {formula: dealt}
  margin: Margin
examples:
  - {given: {margin: 11}, expect: {damage: 2}}
  - {given: {damage: 3}, expect: {margin: 12}}
