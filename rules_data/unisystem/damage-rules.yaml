title: Damage steps
basis: parent
columns:
  name: Step
  value: {type: number, label: Figure, show: key}
  text: {label: Rule, show: remark}
rows:
  - {id: base, name: Base damage, basis: book, text: The weapon's formula., ruling: "It is at least 0, and a cap applies to the base alone."}
  - {name: Two hands, value: +1, text: "To Strength, for a weapon where two hands are optional."}
  - {id: success-levels, name: Adding Success Levels, text: The attack's Success Levels add to the base.}
  - {id: drama-point, name: Drama Point on damage, value: +10, text: Added before armor.,
     ruling: "In a burst it is added once, to the first bullet."}
  - {name: Failed catch, value: +5, basis: book, text: For failing to Catch Weapon., ruling: Added before armor.}
  - {id: armor, name: Subtracting armor, text: Armor comes off before any multiplier. Damage is never below 0.}
  - {name: Armor piercing, value: 2, basis: ruling, text: "Armor is divided by this, rounded down."}
  - {name: No type, basis: ruling, text: The Taser Rifle and Tranquilizer Gun have no multiplier. Armor counts.}
  - {name: Staking, value: 1,
     text: "In a vampire's heart, the vulnerable multiplier stands only if it leaves 0 Life Points or less. Otherwise use this one.",
     ruling: A staking that stands destroys the vampire.}
  - {name: Burst, aliases: [autofire],
     text: "One bullet lands for each Success Level. Take armor off each, sum, then multiply. Levels add nothing else."}
  - {name: Blast, basis: book, aliases: [explosion], text: "The figure of the target's ring, less armor.",
     ruling: "A radius belongs to its ring, nothing reaches past the last, and Success Levels and called shots add nothing."}
  - {name: Burning, basis: book, text: A flamethrower's victim takes more damage each Turn while alight.,
     ruling: "No levels, armor or multiplier apply to it."}
