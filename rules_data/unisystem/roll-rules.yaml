title: Roll and Turn figures
basis: parent
columns:
  name: Rule
  value: {type: formula, label: Figure, show: key}
  text: {label: Note, show: remark}
rows:
  - {name: The die, value: 1d10, text: it does not explode}
  - {name: Drama Point on a roll, value: 10, text: added to the total}
  - {name: Brief lift, value: 2, text: times the lifting capacity}
  - {name: Initiative, value: Dexterity, text: added to the die; highest goes first,
     ruling: "A tie goes to the higher Dexterity, then to whoever joined first."}
  - {name: Extra actions, value: "(Dexterity - 3) / 2, rounded down (min 0)",
     text: beyond the one attack and one defense that everyone has each Turn}
  - {name: Parry against a ranged attack, value: -2, basis: book}
  - {name: Parry against a bullet, value: -10, basis: ruling, text: "an Inhuman task, in place of the ranged penalty"}
  - {id: wrestling-hold, name: In a Wrestling Hold, value: -1 x Success Levels, basis: book, text: on the victim's rolls}
