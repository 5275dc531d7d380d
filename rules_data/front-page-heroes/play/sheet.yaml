older_saves: front_page_heroes.older
summary: ["{points} points"]

fields:
  name: {type: text, section: Name and budget}
  budget: {optional: yes, step: &half "{{ creation/smallest-step/value }}", roll: "{{ creation/budget/value }}", when: not is_foe, show: no}

  characteristics:
    section: Characteristics
    quick: yes
    for_each: characteristics
    max: 20
    step: *half
    default: if(is_foe, creation.average_rank.value, creation.lowest_rank.value)
    each:
      raised: &raised {label: "Raise {name} by", max: 20, step: *half, when: awarded}
      it: level + raised
      # Rolls use the current rank.
      now: if(name = "Stamina", stamina, if(name = "Spirit", spirit, it))
      band: &band {look_up: ranks, by: "min(floor(now), creation.highest_rank.value)", when: now >= creation.lowest_rank.value}
      meaning: if(row.kind = "wealth", band.wealth, band.level)
      is_mental: row.kind = "mental"
      attacks: is_mental or name = "Strength"
    faults:
      "{name} must be at least rank {creation.lowest_rank.value}.": level < creation.lowest_rank.value
      "{name} can start at rank {creation.highest_starting_rank.value} at most.": level > creation.highest_starting_rank.value
      "{name} cannot go past rank {creation.highest_rank.value}.": it > creation.highest_rank.value

  pas:
    section: Paranormal Abilities
    label: Paranormal Abilities
    none: PA
    quick: yes
    each:
      name: {type: text, label: PA}
      level: &rank {label: Rank, max: 20, step: *half, default: creation.lowest_rank.value}
      raised: *raised
      role:
        label: In a fight
        choices: ["Attacks the body, or neither", Attacks the mind, A physical defense, Evades physical attacks, Defends the mind]
        note: "{limits}"
      it: level + raised
      now: it
      band: *band
      limits:
        when: band
        words: "Up to: resilience {band.resilience} · intensity {band.intensity} · speed {band.speed} · weight {band.weight} lb · range {band.range}"
      meaning: band.level
      is_mental: role = "Attacks the mind"
      attacks: is_mental or role = "Attacks the body, or neither"
    faults: &learned
      "{name} must be at least rank {creation.lowest_rank.value}.": if(level, level, it) < creation.lowest_rank.value
      "{name} can start at rank {creation.highest_starting_rank.value} at most.": level > creation.highest_starting_rank.value
      "{name} cannot go past rank {creation.highest_rank.value}.": it > creation.highest_rank.value

  skills:
    section: Skills
    none: Skill
    each:
      name: {type: text, label: Skill}
      level: *rank
      raised: *raised
      it: level + raised
      now: it
      band: *band
      meaning: band.level
      is_mental: 0
      attacks: 1
    faults: *learned

  notes: {section: "Origin, looks and allies", type: notes, label: These are free}

  awarded:
    section: Awarded points
    label: Points awarded so far
    step: *half
    when: not is_foe
    show: no
    note: >-
      Each rank then has a field to raise it by. A rank costs {progression.skill.cost} for a skill,
      {progression.characteristic.cost} for a characteristic and {progression.pa.cost} for a PA. Add a new one at rank 0.
  consent: {type: yes-no, label: The referee consents to the new PA, when: new_pas, show: no}

hidden:
  points: {sum: level x creation.points_a_rank.value, over: [characteristics, pas, skills]}
  characteristics_raised: {sum: raised x progression.characteristic.cost, over: characteristics}
  pas_raised: {sum: raised x progression.pa.cost, over: pas}
  skills_raised: {sum: raised x progression.skill.cost, over: skills}
  spent: characteristics_raised + pas_raised + skills_raised
  new_pas: {sum: 1, over: pas, only: raised and not level}
  initiative_dice: max(floor(speed), 1)
  weakest: min(stamina, spirit)

budgets:
  Points: {spent: points, of: budget, when: budget}
  Awarded: {spent: spent, of: awarded, when: spent or awarded}

faults:
  Roll or set the budget.: not budget
  A new PA needs the referee's consent.: new_pas and not consent

tracks:
  stamina: {max: characteristics.stamina, step: *half}
  spirit: {max: characteristics.spirit, step: *half}

conditions:
  dead: {when: weakest < rules.dead_below.value}
  unconscious: {when: weakest <= rules.unconscious_at.value and not dead}
  fled: {lasts: fight}

samples:
  samples:
    only: row.strength
    with: {budget: row.points, notes: row.about}

modifiers: [-2, -1, -0.5, +0.5, +1, +2]

rolls:
  characteristics:
    for_each: characteristics
    note: "{now} · {meaning}"
    title: "{name} against {difficulty}"
    steps:
      rank: {add: {"{name}": now}, as: attempt, step: *half}
    calculator: success
    with: {added_rank: 0}
    say:
      "Success, by {margin}": margin > 0
      "Failure, by {-margin}": yes
  pas: {like: characteristics, label: Paranormal Abilities, for_each: pas, remarks: {"{limits}": limits}}
  skills: {like: characteristics, for_each: skills}

  rest:
    when: not dead
    steps:
      weeks: {label: Weeks of rest, min: 1, max: 520, default: 1}
      body: {calculator: healing, with: {rank: stamina_max, current: stamina}, when: stamina_lost}
      soul: {calculator: healing, with: {rank: spirit_max, current: spirit}, when: spirit_lost}
    unless:
      "There is no healing rule past rank {creation.highest_rank.value}.":
        max(if(stamina_lost, stamina_max, 0), if(spirit_lost, spirit_max, 0)) > creation.highest_rank.value
    say: {Rests: yes}
    then:
      stamina: {to: body.after, when: body}
      spirit: {to: soul.after, when: soul}
