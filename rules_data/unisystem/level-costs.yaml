title: Level costs
description: What each level of an Attribute costs. In the parent game, skills cost the same.
aliases: [attribute cost, skill cost]
columns:
  name: Band
  levels: {type: range, label: Levels}
  cost: {type: number, label: Points a level, show: key}
rows:
  - {name: Ordinary levels, levels: 1-5, cost: 1}
  - {name: Exceptional levels, levels: 6+, cost: 3}
