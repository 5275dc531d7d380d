title: Lifting capacity
description: What a rank can lift, or the rank that a weight needs.
aliases: [lift, carry, pick up, bench, hoist]
inputs:
  rank: {label: Strength or PA rank, min: 1, max: 7, step: 0.5, default: 2, mode: By rank, mine: strength,
         aliases: [pa, power, telekinesis, super strength]}
  pounds: {label: Weight, unit: lb, min: 0, max: 1000000000, step: any, default: 500, mode: By weight, aliases: [lb, lbs],
           units: {pound: 1}}
solve: {for: rank, until: limit >= pounds}
steps:
  - {let: lower, look_up: ranks, by: floor(rank), say: "Rank {rank} lifts as", row: rules/lifting}
  - {let: limit, formula: lower.weight, say: "Its weight limit in pounds, roughly"}
  - {let: upper, when: rank > floor(rank), look_up: ranks, by: ceil(rank), say: "Rank {rank} falls short of", basis: ruling}
results:
  pounds: {label: Can lift, formula: limit, unit: lb, aliases: [weight, lb, max]}
  rank: {label: Rank, aliases: [strength, str, min, minimum]}
  next: {label: Next rank lifts, formula: upper.weight, unit: lb}
examples:
  - {given: {rank: 4.5}, expect: {pounds: 500, next: 2000}}
