initiative: nerve
down_when: taken_out
rest: new_scene
foes:
  foes:
    with: {flair: row.attack, muscle: row.attack, nerve: row.defense, sleight: row.defense, boxes: row.stress, aspects/1/name: row.aspect}

actions:
  attack:
    steps:
      skill: {label: With, over: [flair, muscle, nerve, sleight], note: "{+it}", prefer: it, keep: yes}
      target: {}
      guard: {label: Defense, over: [target.nerve, target.sleight], note: "{+it}", prefer: it}
      attack: {add: {"{skill}": skill.it}, as: attack}
      defense: {add: {"{guard}": guard.it}, as: defense, whose: target}
      taken:
        section: Takes
        table: consequences
        list: yes
        only: not if(name = "Rattled", target.rattled, target.injured)
    calculator: attack
    with: {boxes: target.stress_max - target.stress}
    say: {Taken out: out, "{stress} stress": yes}
    then:
      target.stress: stress
      target.taken_out: out
      target.rattled: count(taken = "Rattled")
      target.injured: count(taken = "Injured")
