title: Skills
basis: parent
columns:
  name: Skill
  combat: {type: yes-no, label: A combat skill, show: note, basis: ruling}
  named: {type: yes-no, label: Named by the player, show: note}
rows:
  - {name: Acrobatics, combat: yes}
  - {name: Art}
  - {name: Computers}
  - {name: Crime}
  - {name: Doctor}
  - {name: Driving}
  - {name: Getting Medieval, combat: yes}
  - {name: Gun Fu, combat: yes}
  - {name: Influence}
  - {name: Knowledge}
  - {name: Kung Fu, combat: yes}
  - {name: Languages}
  - {name: Mr. Fixit}
  - {name: Notice}
  - {name: Occultism}
  - {name: Science}
  - {name: Sports}
  - {name: Wild Card, named: yes, basis: book}
