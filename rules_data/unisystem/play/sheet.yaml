older_saves: unisystem.older
summary: ["{type}", "{concept}"]

fields:
  name: {type: text, section: 1. Concept}
  concept: {type: text, show: no}

  type: {table: character-types, when: not is_foe, section: 2. Character type, show: no}
  consent: {type: yes-no, label: The referee consents, when: type.consent, show: no}
  nature: {table: targets, optional: yes, none: Another creature, default: Human, quick: yes}
  unliving: {type: yes-no, label: Not alive, when: not nature, quick: yes}
  undoubled: {type: yes-no, label: Blades and bullets do x1, when: not nature, quick: yes}

  attributes:
    section: 3. Attributes
    for_each: attributes
    max: 30
    default: if(is_foe, character_rules.human_average.value, character_rules.lowest_attribute.value)
    note: "{costs} {in_all}"
    each:
      price: &price {calculator: level-cost, with: {level: level}, when: level}
      cost: price.cost
      costs: &costs {words: "Costs {cost}.", when: cost > level}
      in_all: &in_all {words: "{it} in all.", when: given}
    faults:
      "{name} must be at least {character_rules.lowest_attribute.value}.": level < character_rules.lowest_attribute.value
      "A human buys {name} up to {character_rules.human_maximum.value}; more needs a Quality.":
        nature = "Human" and level > character_rules.human_maximum.value

  qualities:
    section: 4. Qualities and Drawbacks
    none: Quality
    note: "{level} x {cost} points"
    each:
      name: {type: text, label: Quality}
      cost: {label: Cost a level, max: 99, default: 1}
      level: {min: 1, max: 30, default: 1}
      grants:
        none: Something that it grants
        each:
          what: {label: Grants, table: [attributes, skills], without: named, choices: [Hard to Kill]}
          levels: {label: For each level, min: -30, max: 30, default: 1}
        gives: {"{what}": levels x level}
    presets:
      Hard to Kill: {name: Hard to Kill, grants/1/what: Hard to Kill}
  drawbacks:
    none: Drawback
    note: "{cost} points"
    each:
      name: {type: text, label: Drawback}
      cost: {label: Worth, max: 99, default: 1}

  skills:
    section: 5. Skills
    for_each: skills
    without: named
    max: 30
    default: if(is_foe and row.combat, character_rules.human_average.value, 0)
    note: "{costs} {in_all}"
    each:
      price: *price
      cost: price.cost
      costs: *costs
      in_all: *in_all
      usual: row.attribute
      is_combat: row.combat
  wild_cards:
    label: Wild Cards
    none: Wild Card
    each:
      name: {type: text, label: Wild Card}
      level: {max: 30, default: 1}
      price: *price
      cost: price.cost
      usual: {words: "{{ skills/wild-card/attribute }}"}
      is_combat: 0
    gives: {"Wild Card {name}": level}

  life_points:
    section: 6. Finishing touches
    label: Most Life Points
    optional: yes
    min: 1
    max: 9999
    default: "{{ life-points/formula }} + extra_life"
    quick: yes
    show: no
  armor: {table: armor, optional: yes, gives: {dexterity: armor.dexterity}, quick: yes}
  other_armor: {optional: yes}
  weapons: {label: Weapons and maneuvers, table: [weapons, maneuvers], having: [damage, play], without: defense, list: yes, quick: yes}
  own_attacks:
    none: An attack of its own
    quick: yes
    each:
      name: {type: text, label: Attack}
      like: {label: Works like, table: [weapons, maneuvers], having: damage, default: Punch}
      base: {label: Base damage, max: 9999, optional: yes}
      bonus: {label: On its roll, min: -99, max: 99}
  notes: {type: notes, label: "Looks, habits and notes"}

  awarded: {section: Awarded points and budgets, label: Points awarded so far, when: not is_foe, show: no}
  to_attributes: {label: Put into Attributes, when: awarded, show: no}
  to_qualities: {label: Put into Qualities, when: awarded, show: no}
  to_skills: {label: Put into skills, when: awarded, show: no}
  attribute_points: {optional: yes, default: type.attributes, when: type, show: no}
  quality_points: {optional: yes, default: type.qualities, when: type, show: no}
  drawback_limit: {optional: yes, default: type.drawbacks, when: type, show: no}
  skill_points: {optional: yes, default: type.skills, when: type, show: no}

  uses_scores: {section: As a non-player character, type: yes-no, label: Uses fixed scores, default: is_foe, show: no}
  muscle_score: {label: Muscle Score, optional: yes, max: 9999, default: character_rules.muscle_score.value, quick: yes, mine: no,
                 note: "With fixed scores, damage takes its Strength from this."}
  combat_score: {label: Combat Score, optional: yes, max: 9999, default: character_rules.combat_score.value, quick: yes, mine: no}
  brains_score: {label: Brains Score, optional: yes, max: 9999, default: character_rules.brains_score.value, quick: yes, mine: no}

hidden:
  hard_to_kill: 0
  extra_life: {formula: character_rules.hard_to_kill.value, with: {level: hard_to_kill}}
  attributes_cost: {sum: cost, over: attributes}
  skills_cost: {sum: cost, over: [skills, wild_cards]}
  qualities_cost: {sum: cost x level, over: qualities}
  drawbacks_worth: {sum: cost, over: drawbacks}
  mean_combat_skill: {mean: it, over: skills, only: it and is_combat}
  mean_mental_attribute: {mean: it, over: attributes, only: row.kind = "mental"}
  mean_skill: {mean: it, over: [skills, wild_cards], only: it}
  best_combat_skill: {highest: it, over: skills, only: is_combat}
  combat_maneuver: dexterity + best_combat_skill
  hitting_strength: if(uses_scores, character_rules.strength_from_muscle.value, strength)
  fist: {table: weapons, only: name = "Punch"}
  defenses: {table: maneuvers, having: defense}
  wound: {look_up: wounds, by: life}
  is_held: body_hold or limb_hold or neck_hold
  is_out: dead or unconscious
  hold_penalty: {formula: roll_rules.wrestling_hold.value, with: {success_levels: wrestled}}
  extra_actions: max(attacks_made - 1, 0) + max(defenses_made - 1, 0)
  has_extra_action: extra_actions < roll_rules.extra_actions.value
  extra_action_cost: {formula: modifiers.multiple_actions.modifier, with: {actions: extra_actions + 2}}

budgets:
  Attributes: {spent: attributes_cost, of: attribute_points + to_attributes, when: type}
  Qualities: {spent: qualities_cost, of: "quality_points + to_qualities + min(drawbacks_worth, drawback_limit)", when: type}
  Drawbacks: {spent: drawbacks_worth, of: drawback_limit, when: type}
  Skills: {spent: skills_cost, of: skill_points + to_skills, when: type}
  Awarded: {spent: to_attributes + to_qualities + to_skills, of: awarded, when: awarded}

faults:
  "{type} needs the referee's consent.": type.consent and not consent

tracks:
  life:
    label: Life Points
    max: life_points
    when_lost:
      stable: {to: no}
      survival_due: {to: life <= wound_tests.survival.at and not dead}
      consciousness_due: {to: life <= wound_tests.consciousness.at and not is_out}
    when_regained:
      # Fire heals last.
      fire: {to: "min(fire, life_lost)"}
      unconscious: {to: no, when: life > wound_tests.consciousness.at}
  drama: {label: Drama Points, kind: points, max: type.drama}

conditions:
  dead: {}
  unconscious: {while: not dead}
  dying: {when: life <= wound_tests.survival.at and not dead and not stable}
  hurt: {label: "{wound}", when: wound.penalty and not is_out, modifier: wound.penalty, counts_on: [attack, defense], row: wound}
  full_defense: {label: Full Defense, modifier: modifiers.full_defense.modifier, counts_on: defense, lasts: fight}
  full_offense: {label: Full Offense, modifier: modifiers.full_offense.modifier, counts_on: attack, lasts: fight}
  knocked_down: {label: Knocked Down, modifier: modifiers.knocked_down.modifier, row: modifiers.knocked_down, lasts: fight}
  body_hold: {modifier: holds.body_hold.modifier, counts_on: [attack, defense, skill], row: holds.body_hold, lasts: fight}
  limb_hold: {lasts: fight}
  neck_hold: {lasts: fight}
  fled: {lasts: fight}
  wrestled: {label: Wrestling Hold, number: yes, while: is_held, modifier: hold_penalty, counts_on: [attack, defense, skill], lasts: fight}
  burning: {number: yes, lasts: fight}
  aimed: {label: Aiming, number: yes, lasts: fight}
  feinted: {label: Feinting, number: yes, lasts: fight}
  attacks_made: {label: Attacks this Turn, number: yes, lasts: round, show: folded}
  defenses_made: {label: Defenses this Turn, number: yes, lasts: round, show: folded}
  fire: {label: Of which Fire damage, number: yes, while: life_lost, show: folded}
  another_attack: {label: Multiple Actions, when: attacks_made, modifier: extra_action_cost, counts_on: attack, show: never}
  another_defense: {label: Multiple Actions, when: defenses_made, modifier: extra_action_cost, counts_on: defense, show: never}
  recovered: {while: knocked_down, lasts: fight, show: never}
  healed: {label: Healed by a Drama Point this Turn, lasts: round, show: folded}
  stable: {show: never}
  minutes: {number: yes, while: life <= wound_tests.survival.at, show: never}
  rested: {number: yes, while: fire, show: never}
  days_to_treatment: {number: yes, show: never}
  survival_due: {while: life <= wound_tests.survival.at, show: never}
  consciousness_due: {while: life <= wound_tests.consciousness.at, show: never}

rolls:
  attack:
    label: Attacks and defenses
    for_each: [weapons, own_attacks, fist, defenses]
    note: "{+roll_bonus} {how.summary}"
    steps:
      how: {python: unisystem.moves.manner, with: {move: it, who: attacker}}
      aim: if(how.is_ranged, aimed, 0)
      feint: if(how.kind = "attack" and how.play != "aside", feinted, 0)
      spend: &drama {type: yes-no, label: Drama Point, when: drama}
      roll:
        roll: how.roll.dice
        as: "{how.kind}"
        row: how.maneuver
        add:
          "{how.roll.text}": how.roll.bonus
          Aim: aim
          Feint: feint
          Drama Point: spend x roll_rules.drama_point_on_a_roll.value
      success: {calculator: success, with: {total: roll}, ask: []}
    calculator: damage
    with: {weapon: how.weapon, base: how.base, strength: hitting_strength, levels: success.levels}
    calculate_when: how.weapon and success.levels
    ask: [two_hands, burst]
    say:
      "{success.result}: {damage} damage if unarmored": calculated
      "{success.result}": success.levels
      A failure: yes
    then: {drama: -spend, aimed: -aim, feinted: -feint}

  attributes:
    for_each: attributes
    steps:
      spend: *drama
      roll:
        roll: roll_rules.the_die.value
        as: skill
        add:
          "{name}, doubled": 2 x it
          Drama Point: spend x roll_rules.drama_point_on_a_roll.value
    calculator: success
    with: {total: roll}
    ask: []
    say: &levels
      "{result}: 1 Success Level": levels = 1
      "{result}: {levels} Success Levels": levels
      A failure: yes
    then: {drama: -spend}

  skills:
    for_each: [skills, wild_cards]
    steps:
      attribute: {label: With, over: attributes, prefer: name = usual}
      spend: *drama
      roll:
        roll: roll_rules.the_die.value
        as: skill
        add:
          "{name}": it
          "{attribute}": attribute.it
          "{wound}": if(is_combat, wound.penalty, 0)
          Drama Point: spend x roll_rules.drama_point_on_a_roll.value
    calculator: success
    with: {total: roll}
    ask: []
    say: *levels
    then: {drama: -spend}

  survival:
    label: Survival Test
    due_when: survival_due
    steps:
      spend: *drama
      test:
        roll: roll_rules.the_die.value
        as: test
        row: wound_tests.survival
        add:
          "{wound_tests.survival}": wound_tests.survival.roll
          "At {life} Life Points": -floor(max(-life, 0) / wound_tests.survival.each)
          Minutes gone by: minutes x wound_tests.survival.repeat
          Drama Point: spend x roll_rules.drama_point_on_a_roll.value
    calculator: success
    with: {total: test}
    ask: []
    say: {Survives: levels, Dies: yes}
    then: {dead: not levels, survival_due: {to: no}, consciousness_due: {to: no, when: not levels}, drama: -spend}

  consciousness:
    label: Consciousness Test
    like: survival
    due_when: consciousness_due
    steps:
      test:
        roll: roll_rules.the_die.value
        as: test
        row: wound_tests.consciousness
        add:
          "{wound_tests.consciousness}": wound_tests.consciousness.roll
          "At {life} Life Points": -floor(max(-life, 0) / wound_tests.consciousness.each)
          Drama Point: spend x roll_rules.drama_point_on_a_roll.value
    say: {Stays conscious: levels, Passes out: yes}
    then: {unconscious: not levels, consciousness_due: {to: no}, drama: -spend}

  minute:
    label: A minute passes
    when: dying
    say: {Another Survival Test is due: yes}
    then: {minutes: 1, survival_due: yes}

  stabilize:
    label: A doctor stabilizes them
    when: dying
    say: {Stabilized: yes}
    then: {stable: yes}

  heal:
    label: Drama Point to heal
    when: life_lost and drama and not healed and not dead
    steps:
      points: {formula: healing.drama_point.value, with: {damage: life_lost}, say: "Half of {life_lost}", row: healing.drama_point}
    say: {"Heals {points}": yes}
    then: {life: points, drama: -1, healed: in_fight}

  treatment:
    label: A doctor's treatment
    when: life_lost and not days_to_treatment and not dead
    steps:
      success_levels: {label: Doctor's Success Levels, min: 1, max: 40, default: 1}
      points: healing.treatment.value
    say: {"Heals {points}": yes}
    then: {life: points, days_to_treatment: healing.days_between_treatments.value}

  rest:
    when: not dead
    steps:
      days: {label: Days of rest, min: 1, max: 520, default: 1}
      after: {python: unisystem.moves.rest, with: {who: attacker, days: days}}
    unless: {"{attacker} is dying, and must be stabilized first.": dying}
    say: {"Heals {after.healed}": yes}
    then:
      life: after.healed
      rested: {to: after.rested}
      days_to_treatment: -days
      survival_due: {to: no}
      consciousness_due: {to: no}
