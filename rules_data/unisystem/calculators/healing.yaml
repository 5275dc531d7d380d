title: Healing
description: Life Points back after treatment and rest.
aliases: [heal, recover, recovery, rest]
python: unisystem.healing.healing
inputs:
  damage: {label: Damage taken, min: 0, max: 2000, default: 10, common: 1-60,
           aliases: [dmg, down, lost, lp, hp, life points, wounds]}
  constitution: {default: 2, common: 1-10}
  days: {label: Days of rest, min: 0, max: 3650, default: 1, common: 0-14, aliases: [day], units: {day: 1, night: 1, week: 7}}
  drama_points: {label: Drama Points spent, min: 0, max: 20, default: 0, more: yes, aliases: [drama, drama point, dp]}
  treatment: {label: Doctor's Success Levels, min: 0, max: 40, default: 0, more: yes, aliases: [doctor, doc, medic, first aid, doctor SL]}
  fire: {label: How much of it is Fire, min: 0, max: 2000, default: 0, more: yes, role: part,
         aliases: [fire damage, burn, burn damage]}
  weekly: {type: yes-no, label: The doctor does as well again each week, more: yes}
results:
  healed: {label: Life Points healed, aliases: [lp, hp, regain]}
  days_to_full: {label: Days to full health, aliases: [days, how long, how quickly, how soon, time, full, fully]}
  damage_left: Damage left
