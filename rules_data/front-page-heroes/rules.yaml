title: Rules at a glance
columns:
  name: Rule
  value: {type: number, label: Figure, show: key}
  text: {label: Meaning, show: remark}
rows:
  - {id: die, name: Sides on a die, value: 6, text: Roll one die for each rank.}
  - {name: Half ranks, basis: ruling, text: "Add ranks together, then round down to get dice."}
  - {name: Half-rank die, value: 3, basis: house, text: A half rank adds a die with this many sides.}
  - {name: Tie, basis: ruling, text: A tie goes to the defender.}
  - {name: Unskilled, value: 2, aliases: [defaulting], text: "Without the skill, use the fitting characteristic, less this many dice.",
     ruling: "Roll that many dice fewer. No dice is a failure."}
  - {id: subtract-roll, name: Subtracting a roll, basis: house, text: "Without the skill, roll all your dice, then roll the penalty dice and subtract them."}
  - {name: Picking a lock, value: 3, aliases: [lockpick], text: The difficulty of an ordinary lock.}
  - {name: Breaking a lock, value: 4, text: The difficulty of an ordinary lock.}
  - {name: Initiative, text: Roll Speed. The highest goes first., ruling: Reroll ties.}
  - {name: PA defense, value: 1, text: A physical attack gets through a physical PA defense only if its rank is higher by this much.,
     ruling: "By at least this much, so a half rank more is stopped. The referee ranks weapons."}
  - {name: Margin per damage, value: 4, text: "Damage is the margin divided by this, rounded down."}
  - {name: Slight hit, basis: ruling, text: "A margin too small for damage is a hit, with no damage."}
  - {name: Unconscious at, value: 0, text: In Stamina or Spirit., ruling: "That or less is unconscious, and a character wakes above it. Rolls use the current rank."}
  - {name: Dead below, value: -7, aliases: [death], text: In Stamina or Spirit., ruling: Exactly that is still alive; half a rank lower is dead.}
  - {name: Weekly healing, value: 1, text: "Ranks a week, before the bonus."}
  - {name: Lifting, basis: ruling, text: "The PA weight limit serves for Strength too. A half rank takes the lower row."}
