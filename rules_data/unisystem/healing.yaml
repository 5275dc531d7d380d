title: Healing rates
description: The book has no healing rule. Treatment and rest follow fan practice.
basis: ruling
columns:
  name: Source
  value: {type: formula, label: Figure, show: key}
  text: {label: Rule, show: remark}
rows:
  - {id: drama-point, name: Drama Point to heal, value: "Damage / 2, rounded down", text: "Life Points healed, once a Turn.", basis: parent}
  - {name: Treatment, value: Success Levels, text: Life Points healed by a doctor., aliases: [first aid]}
  - {name: Days between treatments, value: 7}
  - {name: Rest, value: Constitution, text: Life Points healed by a day's rest.}
  - {id: fire, name: Resting off Fire, value: 2, text: "Fire damage (not Bash/fire) takes this many times as long, and heals last."}
