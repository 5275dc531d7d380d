title: Extra sticks and bombs
description: What each extra stick of Dynamite or Black Powder Bomb adds.
columns:
  name: Ring
  damage: {type: number, label: Damage, show: key}
  radius: {type: number, label: Radius in yards, show: key}
rows:
  - {name: Centre of the blast, damage: +5, radius: 0}
  - {name: Middle ring, damage: +2, radius: +1}
  - {name: Outer ring, damage: +2, radius: +2}
