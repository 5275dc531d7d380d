initiative: {roll: "(initiative_dice)d{{ rules/die/value }}", ties: reroll}
down_when: unconscious or fled
gone_when: dead
rest: rest
options:
  half_ranks: "House rule: a half rank adds a die"

actions:
  attack:
    title: "{means}"
    steps:
      means: {label: With, over: [characteristics, pas, skills], only: attacks, note: "{now}", choices: [A weapon], keep: yes}
      target: {only: not is_gone and not fled}
      is_armed: means = "A weapon"
      weapon: {label: Weapon's rank, max: 14, step: &half "{{ creation/smallest-step/value }}", default: creation.average_rank.value, when: is_armed, keep: yes}
      mental: {type: yes-no, default: not is_armed and means.is_mental}
      unskilled: {type: yes-no, label: "Without the skill {-rules.unskilled.value}"}
      guard:
        label: Defense
        whose: target
        over: target.characteristics
        only: if(mental, is_mental, name = "Speed" or name = "Strength")
        note: "{now}"
        optional: yes
        none: None
        prefer: if(unconscious, 0, now)
      shields:
        section: Defense
        whose: target
        over: target.pas
        list: yes
        only: if(mental, role = "Defends the mind", role = "A physical defense" or role = "Evades physical attacks")
        note: "{+now}"
        prefer: not unconscious
      attack_rank: {formula: "max(if(is_armed, weapon, means.now), 0)", say: "{attacker}: {means}"}
      attack_added: {label: Attack, as: attack, step: *half}
      shielding: {sum: now, over: shields}
      pa_rank: {highest: now, over: shields, only: role = "A physical defense"}
      defense: {whose: target, add: {"{target}: {guard}": guard.now, Defensive PAs: shielding}, as: defense, step: *half, when: target}
    calculator: damage
    calculate_when: target
    with:
      defense_rank: defense - pa_rank
      kind: if(mental, "Mental", "Physical")
      current: if(mental, target.spirit, target.stamina)
      half_ranks: half_ranks
    ask: []
    forecast: {calculator: attack-odds, when: target}
    unless: {There is nobody to attack.: not target}
    say:
      "{damage} off Spirit: {state}": damage and mental
      "{damage} off Stamina: {state}": damage
      "No damage: {outcome}": yes
    then:
      target.stamina: if(mental, 0, -damage)
      target.spirit: if(mental, -damage, 0)

  contest:
    title: "Contest with {target}"
    steps:
      target: {label: Against, only: not is_down}
      mine: {label: With, over: [characteristics, pas, skills], note: "{now}", prefer: name = "Speed"}
      theirs: {label: They use, over: [target.characteristics, target.pas, target.skills], note: "{now}", prefer: name = "Speed"}
      rank: {label: "{attacker}", add: {"{mine}": mine.now}, as: attempt, step: *half}
      difficulty: {label: "{target}", whose: target, add: {"{theirs}": theirs.now}, as: attempt, step: *half, when: target}
    calculator: success
    calculate_when: target
    with: {half_ranks: half_ranks}
    ask: []
    unless: {There is nobody to roll against.: not target}
    say: {"Wins, by {margin}": margin > 0, Does not win: yes}

  flee:
    title: "Flee from {target}"
    like: contest
    say: {Gets away: margin > 0, Is caught: yes}
    then: {fled: margin > 0}

  chase:
    title: "Chase {target}"
    like: contest
    when: count(fighters.fled)
    steps:
      target: {label: After, only: fled and not is_gone}
    say: {Catches up: margin > 0, Falls behind: yes}
    then: {target.fled: {to: no, when: margin > 0}}
