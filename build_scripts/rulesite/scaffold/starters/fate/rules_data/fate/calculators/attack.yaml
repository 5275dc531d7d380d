title: Attack
inputs:
  attack: {min: 0, max: 5, default: 2}
  defense: {min: 0, max: 5, default: 2, role: against}
  boxes: {label: Empty stress boxes, min: 0, max: 4, default: 3}
  dice: {label: Attacker's dice, dice: 4dF, help: Leave it empty for the odds.}
  their_dice: {label: Defender's dice, dice: 4dF}
  taken: {label: Consequences taken, table: consequences, list: yes, more: yes}
steps:
  - {let: shifts, formula: "max(attack + dice - (defense + their_dice), 0)"}
  - {let: stress, formula: "max(shifts - sum(taken.absorbs), 0)", say: Less consequences}
results:
  stress: Stress
  shifts: Shifts
  out: {label: Taken out, formula: stress > boxes, chance: yes}
examples:
  - {given: {attack: 4, defense: 1, dice: 2, their_dice: 0, taken: Rattled}, expect: {stress: 3, out: 0}}
  - {given: {attack: 2, defense: 2, boxes: 0}, expect: {out: 101/243}}
