title: Attributes
basis: parent
columns:
  name: Attribute
  kind: {label: Kind, show: key}
rows:
  - {name: Strength, kind: physical}
  - {name: Dexterity, kind: physical}
  - {name: Constitution, kind: physical}
  - {name: Intelligence, kind: mental}
  - {name: Perception, kind: mental}
  - {name: Willpower, kind: mental}
