title: Characteristics
description: Every hero has a rank in each.
aliases: [stats, attributes]
columns:
  name: Characteristic
  kind: {label: Kind, show: key}
rows:
  - {name: Strength, kind: physical}
  - {name: Stamina, kind: physical}
  - {name: Speed, kind: physical}
  - {name: Mind, kind: mental}
  - {name: Spirit, kind: mental}
  - {name: Wealth, kind: wealth}
