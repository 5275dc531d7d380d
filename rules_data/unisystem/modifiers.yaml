title: Combat modifiers
columns:
  name: Situation
  modifier: {type: formula, label: Modifier, show: key}
  applies: {label: Applies to}
  effect: {label: Effect, show: remark}
rows:
  - {name: Full Defense, modifier: +3, applies: defenses, effect: cannot attack}
  - {name: Full Offense, modifier: +2, applies: attacks, effect: cannot defend}
  - {name: Knocked Down, modifier: -4, applies: everything, effect: cannot attack for a Turn, aliases: [prone],
     ruling: That includes Consciousness and Survival Tests.}
  - {name: Multiple Actions, modifier: -2 x (Actions - 1), applies: attacks and defenses, effect: Dexterity limits how many,
     parent: The first action is free., aliases: [actions in a Turn],
     ruling: "A Turn's first attack and first defense are both free. Each extra action, of either kind, counts."}
  - {name: Multiple Opponents, modifier: Attackers - 1 (max 4), applies: attacks, aliases: [ganging up, outnumbered]}
  - {name: Short Range, modifier: 0, applies: ranged attacks}
  - {name: Medium Range, modifier: -1, applies: ranged attacks}
  - {name: Long Range, modifier: -3, applies: ranged attacks}
