title: Armor
aliases: [armour, protection]
columns:
  name: Armor
  value: {type: number, label: Value, show: key, aliases: [stops, protection, rating, armor value]}
  exception: {type: number, label: But only}
  against: {type: row, table: damage-types, label: Against}
  dexterity: {type: number, label: Dexterity, show: note, aliases: [dex penalty]}
  note: {label: Note, show: remark}
rows:
  - {name: Leather Jacket, value: 2}
  - {name: Heavy Clothes, value: 2, dexterity: -1, note: cold-weather wear}
  - {name: Leather Armor, value: 3, note: "coat, helmet and limb guards"}
  - {name: Chain Mail, value: 8, exception: 4, against: Bullet}
  - {name: Dermal Armor (Chainmail), value: 8, exception: 4, against: Bullet}
  - {name: Dermal Armor (Kevlar), value: 10, exception: 5, against: Slash/stab, aliases: [kevlar]}
  - {name: Plate Armor, value: 12, exception: 6, against: Bullet, aliases: [plate, plate mail]}
  - {name: Bulletproof Vest, value: 10, exception: 5, against: Slash/stab, aliases: [vest]}
  - {name: Combat Armor, value: 12, note: military and police issue, aliases: [SWAT armor]}
