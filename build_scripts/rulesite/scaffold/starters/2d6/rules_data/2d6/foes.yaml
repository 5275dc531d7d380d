title: Foes
columns:
  name: Foe
  track: {label: Boxes, type: number}
  weapon: {type: row, table: weapons}
  armor: {type: row, table: armor}
  wants: {show: remark}
rows:
  - {name: Toll Keeper, track: 2, weapon: Boathook, wants: Wants a tenth of your cargo.}
  - {name: River Pirate, track: 3, weapon: Cleaver, armor: Oilskins, wants: Wants your boat.}
  - {name: Weir Baron, track: 6, weapon: Harpoon, armor: Boiler Plate, wants: Wants the river.}
