title: Holds
columns:
  name: Hold
  modifier: {type: number, label: Modifier, show: key}
  effect: {label: Effect, show: remark}
rows:
  - {name: Body hold, modifier: -1, effect: on all that the victim does}
  - {name: Limb hold, modifier: -2, effect: with that limb}
  - {name: Neck hold, effect: opens the moves that need it}
