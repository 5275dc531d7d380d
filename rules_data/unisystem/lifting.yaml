title: Lifting
description: The jumps at the start of the third and fourth bands are as printed. There is no rule outside these bands.
aliases: [carrying, encumbrance]
columns:
  name: Band
  strength: {type: range, label: Strength, show: never}
  capacity: {type: formula, label: Capacity, unit: lb, show: key}
rows:
  - {name: Strength 1-5, strength: 1-5, capacity: 50 x Strength lb}
  - {name: Strength 6-10, strength: 6-10, capacity: 200 x (Strength - 5) + 250 lb}
  - {name: Strength 11-15, strength: 11-15, capacity: "500 x (Strength - 10) + 1,500 lb"}
  - {name: Strength 16-20, strength: 16-20, capacity: "1,000 x (Strength - 15) + 5,000 lb"}
  - {name: Strength 21-25, strength: 21-25, capacity: 1 x (Strength - 20) + 5 tons}
  - {name: Strength 26-30, strength: 26-30, capacity: 2 x (Strength - 25) + 10 tons}
