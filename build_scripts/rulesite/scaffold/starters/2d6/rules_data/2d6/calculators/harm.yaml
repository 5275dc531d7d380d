title: Harm
aliases: [damage]
inputs:
  weapon: {table: weapons}
  armor: {table: armor, optional: yes, role: against}
  marked: {label: Boxes already marked, min: 0, max: 5}
  track: {label: Foe's track, min: 1, max: 6, default: 6, role: against, more: yes}
steps:
  - {let: stopped, formula: "if(weapon.pierces, 0, armor.stops)", say: Stopped by armor}
  - {let: harm, formula: "max(weapon.harm - stopped, 0)"}
  - {let: boxes, formula: "min(marked + harm, track)", say: Boxes marked}
  # A foe is out once its own boxes are full.
  - {let: state, look_up: wounds, by: "if(boxes < track, boxes, 6)"}
results:
  harm: Harm
  boxes: Boxes marked
  state: State
examples:
  - {given: {weapon: Cleaver, armor: Oilskins, marked: 1}, expect: {harm: 2, state: Hurt}}
  - {given: {weapon: Harpoon, armor: Boiler Plate, marked: 4}, expect: {harm: 3, boxes: 6, state: Out}}
  - {given: {weapon: Cleaver, track: 2}, expect: {boxes: 2, state: Out}}
