title: Lifting capacity
description: What a Strength can lift, or the Strength that a weight needs.
aliases: [lift, carry, pick up, bench, hoist, heave]
inputs:
  strength: {default: 2, mode: By Strength}
  # The Strength that is solved for is that of a steady lift, so a weight says nothing of a brief one.
  pounds: {label: Weight, unit: lb, min: 0, max: 1000000000, step: any, default: 500, mode: By weight, aliases: [lb, lbs],
           units: {pound: 1}, decides: [strength, pounds]}
solve: {for: strength, until: capacity >= pounds}
steps:
  - {let: band, look_up: lifting, by: strength, say: "Strength {strength} is in the band"}
  - {let: capacity, formula: band.capacity, say: Capacity in pounds}
  - {let: brief, formula: roll_rules.brief_lift.value x capacity, say: A brief lift}
results:
  pounds: {label: Can lift, formula: capacity, unit: lb, aliases: [weight, lb, max]}
  strength: {label: Strength, aliases: [str, strong, min, minimum]}
  brief: {label: Briefly, unit: lb, aliases: [brief lift, for a moment]}
examples:
  - {given: {strength: 11}, expect: {pounds: 2000}}
