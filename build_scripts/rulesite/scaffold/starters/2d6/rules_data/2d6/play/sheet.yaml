fields:
  grit: {min: -1, max: 3, default: 0, when: not is_foe}
  wits: {min: -1, max: 3, default: 0, when: not is_foe}
  charm: {min: -1, max: 3, default: 0, when: not is_foe}
  track: {label: Harm boxes, min: 1, max: 6, default: 6, when: is_foe}
  weapon: {table: weapons}
  armor: {table: armor, optional: yes}
  notes: notes

hidden:
  state: {look_up: wounds, by: harm}

budgets:
  Stats: {spent: grit + wits + charm, of: 3}

tracks:
  harm: {kind: boxes, max: "if(is_foe, track, 6)"}

conditions:
  out: {when: harm >= harm_max}
  # The move calculator counts the penalty itself.
  hurt: {label: "{state}", when: state.penalty and not is_foe}

rolls:
  moves:
    for_each: [grit, wits, charm]
    note: "{+it}"
    calculator: move
    with: {stat: it + modifier, marked: harm}
    unless: {"{attacker} is out.": out}
    say: {"{outcome}, with {total}": yes}
  ashore:
    label: Nights ashore
    steps:
      nights: {min: 1, max: 30, default: 1}
    then: {harm: -nights}
