title: Targets
description: For any other creature, the referee can switch off doubling, or being alive.
basis: parent
columns:
  name: Target
  living: {type: yes-no, label: Living, show: note}
  staking: {type: yes-no, label: Staking is all or nothing, show: note}
  resists: {type: row, table: damage-types, label: Not multiplied}
  vulnerable_to: {type: row, table: ammunition, label: Vulnerable to}
rows:
  - {name: Human, living: yes, aliases: [slayer, normal human]}
  - {name: Vampire, staking: yes, resists: Bullet, vulnerable_to: Wooden, aliases: [vamp], ruling: Vampires are not living.}
