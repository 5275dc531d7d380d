title: Cost of a level
description: The points that an Attribute or a skill costs in all.
aliases: [cost, buy, raise, points]
python: unisystem.costs.level_cost
inputs:
  level: {min: 0, max: 30, default: 5, common: 1-10,
          aliases: [to, attribute, skill, strength, str, dexterity, dex, constitution, con, intelligence, int, perception, per, willpower, will,
                    acrobatics, art, computers, crime, doctor, driving, getting medieval, gun fu, influence, knowledge, kung fu,
                    languages, mr fixit, notice, occultism, science, sports, wild card]}
  now: {label: Levels already bought, min: 0, max: 30, default: 0, common: 0-6, aliases: [from], opposites: [from scratch, from nothing]}
results:
  cost: {label: Points, aliases: [XP]}
examples:
  - {given: {level: 7}, expect: {cost: 11}}
  - {given: {level: 7, now: 4}, expect: {cost: 7}}
