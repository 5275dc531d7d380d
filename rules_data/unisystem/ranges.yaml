title: Ranges
description: Where each range ends, in yards.
basis: parent
columns:
  name: Kind
  short: {type: number, label: Short, show: key}
  medium: {type: number, label: Medium, show: key}
  long: {type: number, label: Long, show: key}
rows:
  - {name: Pistol ranges, short: 5, medium: 20, long: 50}
  - {name: Rifle ranges, short: 20, medium: 100, long: 300}
