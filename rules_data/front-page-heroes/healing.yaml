title: Healing bonus
description: Extra ranks healed each week. Stamina's bonus heals only Stamina, and Spirit's only Spirit.
columns:
  name: Unhurt rank
  ranks: {type: range, show: never}
  bonus: {type: number, label: Bonus a week, show: key}
rows:
  - {name: Healing below rank 4, ranks: 3 or less, bonus: 0, ruling: "The bonus comes from the unhurt rank, rounded down."}
  - {name: Healing at rank 4, ranks: 4, bonus: +1}
  - {name: Healing at rank 5, ranks: 5, bonus: +2}
  - {name: Healing at rank 6, ranks: 6, bonus: +3}
  - {name: Healing at rank 7, ranks: 7, bonus: +4}
