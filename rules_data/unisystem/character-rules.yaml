title: Character figures
columns:
  name: Rule
  value: {type: formula, label: Figure, show: key}
  text: {label: Note, show: remark}
rows:
  - {name: Lowest Attribute, value: 1}
  - {name: Human average, value: 2}
  - {name: Human maximum, value: 6, text: before Qualities}
  - {name: Hard to Kill, value: 3 x Level, text: extra Life Points, basis: parent,
     aliases: [Hard to Kill extra Life Points, Hard to Kill extra LP]}
  - {name: Muscle Score, value: 2 x Strength + 6, text: for non-player characters, basis: parent}
  - {id: strength-from-muscle, name: Strength from a Muscle Score, value: "(Muscle Score - 6) / 2, rounded down (min 0)",
     text: for the damage that a non-player character does, basis: ruling}
  - name: Combat Score
    value: Dexterity + mean combat skill + 6, rounded down
    text: for non-player characters
    basis: parent
    ruling: Round down. A mean counts only the skills that the character has.
  - name: Brains Score
    value: mean mental Attribute + mean skill + 6, rounded down
    text: for non-player characters
    basis: parent
    ruling: Round down. A mean counts only the skills that the character has.
