round: Turn
initiative: {roll: roll_rules.the_die.value, add: roll_rules.initiative.value, ties: dexterity}
down_when: unconscious or fled
gone_when: dead
each_round: {life: -burning, fire: burning}
# Someone who is knocked down loses one Turn's attack.
after_turn: {recovered: knocked_down}
rest: rest

actions:
  attack:
    title: "{move}"
    steps:
      move: {label: With, over: [weapons, own_attacks, fist], table: [weapons, maneuvers], having: [damage, play], without: defense, keep: yes}
      how: {python: unisystem.moves.manner, with: {move: move, who: attacker}}
      target: {when: how.is_aimed, only: not is_gone and not fled}
      drain: {type: yes-no, label: Draining after the bite, only_for: how.weapon.drain}
      undefended: >-
        drain or target.is_out or target.full_offense or (how.play = "backfire" and target.is_held)
        or (target.defenses_made and not target.has_extra_action)
      guard: {label: Defense, whose: target, over: how.guards, optional: yes, none: None, prefer: 1, when: target and not undefended}
      theirs: {python: unisystem.moves.best_roll, with: {row: guard, who: target}, when: guard}
      hold: {table: holds, section: Add, when: how.play = "grapple"}
      spend: {type: yes-no, label: Drama Point, when: drama and not drain}
      limb: {type: yes-no, label: With the held limb, when: limb_hold}
      range: {table: modifiers, only: row.applies = "ranged attacks" and row.modifier, note: "{+row.modifier}", optional: yes, when: how.is_ranged}
      shot: {over: how.shots, note: "{+modifier}", optional: yes, when: target and not drain}
      vulnerable: {type: yes-no, label: Target is vulnerable to this material, when: shot.row.vulnerable}
      drama_point: {type: yes-no, label: Drama Point on damage, when: drama and how.weapon and not drain}
      attackers: {label: Attackers on this target, min: 1, max: 12, default: 1, when: target, more: yes}
      they_spend: {type: yes-no, label: Drama Point, whose: target, section: Defense, when: guard and target.drama}
      their_limb: {type: yes-no, label: With the held limb, whose: target, section: Defense, when: guard and target.limb_hold}
      jump:
        label: The jump
        when: how.jump
        roll: how.jump.dice
        as: attack
        add: {"{how.jump.text}": how.jump.bonus}
      attack:
        when: not drain
        roll: how.roll.dice
        as: attack
        row: how.maneuver
        add:
          "{how.roll.text}": how.roll.bonus
          "{shot}": shot.modifier
          "{range}": range.modifier
          "{attackers} attackers": if(attackers > 1, modifiers.multiple_opponents.modifier, 0)
          Aim: if(how.is_ranged, aimed, 0)
          Feint: if(how.play = "aside", 0, feinted)
          The held limb: limb x holds.limb_hold.modifier
          Drama Point: spend x roll_rules.drama_point_on_a_roll.value
      defense:
        when: guard
        whose: target
        roll: theirs.dice
        as: defense
        row: guard
        add:
          "{theirs.text}": theirs.bonus
          Against a ranged attack: if(guard.play = "parry", how.parry_modifier, 0)
          The held limb: their_limb x holds.limb_hold.modifier
          Drama Point: they_spend x roll_rules.drama_point_on_a_roll.value
      jump_levels: {python: unisystem.rolls.success_levels, with: {total: jump}, when: how.jump}
      levels: {python: unisystem.rolls.levels_against, with: {total: attack, opposing: defense}, when: not drain, say: Success Levels}
      lands: drain or (levels and (jump_levels or not how.jump))
    calculator: damage
    calculate_when: how.weapon and target and lands
    with:
      weapon: how.weapon
      base: how.base
      strength: hitting_strength
      called_shot: shot.row
      failed_catch: guard.play = "catch"
      target: if(target.nature, target.nature, targets.human)
      living: not target.unliving
      doubling: not target.undoubled
      armor: target.armor
      other_armor: target.other_armor
      target_life: target.life
    ask: [two_hands, burst, ammunition, distance, extra, trick]
    keep: [two_hands, burst, ammunition]
    forecast:
      calculator: attack-odds
      when: how.weapon and target
      with:
        bonus: attack_bonus
        attack_is_score: not how.roll.is_rolled
        defense: defense_bonus
        defense_is_score: not theirs.is_rolled
        jump: jump_bonus
    unless:
      "{attacker} is on Full Defense, and cannot attack.": full_defense
      "{attacker} is knocked down, and cannot attack this Turn.": knocked_down and not recovered
      "{attacker} has no action left this Turn.": how.play != "aside" and attacks_made and not has_extra_action
      There is nobody to attack.: how.is_aimed and not target
      "{move} needs {how.needs}.": how.needs and not if(how.play = "neck", target.neck_hold, target.is_held)
      "{move} needs Strength {how.least_strength}.": hitting_strength < how.least_strength
      "{attacker} has too few Drama Points.": spend + drama_point > drama
    say:
      A miss: target and not lands
      A failure: not lands
      "{damage} damage, and staked": calculated.is_staked
      "{damage} damage": damage
      A hit, with no damage: calculated
      "{+levels} for what follows": how.play = "aim" or how.play = "feint"
      "{hold}": hold
      "Success Levels: {levels}": yes
    remarks:
      "{target} cannot defend.": target and undefended
      "Only if the hold is {attacker}'s own.": how.needs
      Only after a bite that hit.: drain
      "{how.effects}": how.effects and (how.play = "backfire" or lands)
      "{shot.effects}": shot.effects and lands
    then:
      target.life: -damage
      target.fire: damage x how.is_slow
      target.dead: calculated.is_staked
      target.burning: {to: how.burning, when: lands and how.burning}
      target.knocked_down: lands and how.knocks_down
      target.recovered: {to: no, when: lands and how.knocks_down}
      target.body_hold: lands and hold = "Body hold"
      target.limb_hold: lands and hold = "Limb hold"
      target.neck_hold: lands and hold = "Neck hold"
      target.wrestled: {to: levels, when: lands and how.play = "hold"}
      target.defenses_made: {by: 1, when: guard}
      target.drama: -they_spend
      # A Drama Point meant for damage is kept if there is none to add to.
      drama: -spend - (lands and drama_point)
      attacks_made: how.play != "aside"
      aimed: {to: "if(how.is_ranged, 0, levels)", when: how.is_ranged or (how.play = "aim" and lands)}
      feinted: {to: "if(how.play = \"feint\", levels, 0)", when: how.play != "aside"}
    goes_on_when: how.is_blast and count(fighters) > 1
    ends_turn_when: attacks_made and not has_extra_action

  get_up:
    when: knocked_down
    say: {Gets up: yes}
    then: {knocked_down: {to: no}}

  contest:
    title: "Contest with {target}"
    steps:
      target: {label: Against, only: not is_down}
      score: {label: With, over: [combat_score, muscle_score, brains_score], note: "{it}", when: uses_scores, keep: yes}
      attribute: {label: With, over: attributes, prefer: name = "Dexterity", note: "{it}", when: not score, keep: yes}
      skill: {label: And, over: [skills, wild_cards], optional: yes, none: Doubled, note: "{it}", only: it, when: attribute, keep: yes}
      their_score: {label: They use, over: [target.combat_score, target.muscle_score, target.brains_score], note: "{it}", when: target.uses_scores}
      their_attribute: {label: They use, over: target.attributes, prefer: name = "Dexterity", note: "{it}", when: not their_score}
      their_skill: {label: And theirs, over: [target.skills, target.wild_cards], optional: yes, none: Doubled, note: "{it}", only: it, when: their_attribute}
      roll:
        label: "{attacker}"
        roll: if(score, 0, roll_rules.the_die.value)
        as: skill
        add:
          "{score}": score.it
          "{attribute}": attribute.it
          "{if(skill, skill, attribute)}": if(skill, skill.it, attribute.it)
      opposing:
        label: "{target}"
        when: target
        whose: target
        roll: if(their_score, 0, roll_rules.the_die.value)
        as: skill
        add:
          "{their_score}": their_score.it
          "{their_attribute}": their_attribute.it
          "{if(their_skill, their_skill, their_attribute)}": if(their_skill, their_skill.it, their_attribute.it)
      levels: {python: unisystem.rolls.levels_against, with: {total: roll, opposing: opposing}, say: Success Levels}
    unless: {There is nobody to roll against.: not target}
    say: {"Wins. Success Levels: {levels}": levels, Does not win: yes}

  flee:
    title: "Flee from {target}"
    like: contest
    say: {Gets away: levels, Does not get away: yes}
    remarks: {"{attacker} is held.": is_held}
    then: {fled: levels}

  chase:
    title: "Chase {target}"
    like: contest
    when: count(fighters.fled)
    steps:
      target: {label: After, only: fled and not is_gone}
    say: {Catches up: levels, Falls behind: yes}
    then: {target.fled: {to: no, when: levels}}
