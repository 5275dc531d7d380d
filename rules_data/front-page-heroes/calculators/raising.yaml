title: Raising a rank
description: What more ranks cost in awarded points.
aliases: [raise, improve, increase, advance, upgrade, bump, buy]
inputs:
  ability: {label: To raise, table: progression}
  now: {label: Present rank, min: 0, max: 7, step: 0.5, default: 2, aliases: [from], opposites: [brand new, from scratch], mode: To a rank}
  goal: {label: New rank, min: 0.5, max: 7, step: 0.5, default: 3, aliases: [to], mode: To a rank}
  added: {label: How many more, min: 0.5, max: 7, step: 0.5, default: 1, units: {rank: 1, more rank: 1}, aliases: [by], mode: By some ranks}
steps:
  - {let: added, when: goal, formula: "max(goal - now, 0)", say: Ranks to add}
  - {let: cost, formula: "added x ability.cost", say: Points}
results:
  cost: {label: Cost, aliases: [XP, experience, awarded points]}
examples:
  - {given: {ability: A skill, now: 2, goal: 3.5}, expect: {cost: 4.5}}
  - {given: {ability: A skill, added: 2}, expect: {cost: 6}}
