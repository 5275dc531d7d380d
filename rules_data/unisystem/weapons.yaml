title: Weapons
aliases: [guns, attacks]
# A weapon that is also a maneuver takes its roll from there. The others name theirs in "use".
columns:
  name: Weapon
  damage: {type: formula, label: Base damage, list: yes, show: key}
  type: {type: row, table: damage-types, label: Type, aliases: [damage type]}
  ranges: Ranges
  use: {type: row, table: maneuvers, label: Roll as, show: note}
  roll: {type: formula, label: Roll, list: yes, best: yes, show: note}
  jump: {type: formula, label: First roll, list: yes, best: yes, show: note}
  ammunition: {type: row, table: ammunition, label: Ammunition, list: yes, show: note}
  material: {type: row, table: ammunition, show: never}
  radii: {type: number, label: At, unit: yards, list: yes, show: note}
  stacks: {type: yes-no, label: Extra ones add to the blast, show: note}
  burning: {type: number, label: Then each Turn while burning, show: note}
  reload: {type: formula, label: Reloading, unit: Turns, show: note, aliases: [reload time]}
  against_living: {type: number, label: Against the living x, show: note}
  two_hands: {type: yes-no, label: Two hands optional, show: note}
  bursts: {type: yes-no, label: Fires bursts, show: note}
  piercing: {type: yes-no, label: Armor piercing, show: note}
  knockdown: {type: yes-no, label: Knocks down, show: note}
  needs: {label: Needs, show: note}
  edged: {type: yes-no, show: never}
  tricks: {type: yes-no, show: never}
  effects: {label: Effects, show: remark}
rows:
  - {name: Assault Rifle, damage: 16, type: Bullet, ranges: rifle, use: Gunshot, bursts: yes}
  - {name: Axe, damage: 5 x Strength, type: Slash/stab, edged: yes, use: Melee Weapon, two_hands: yes, aliases: [ax]}
  - {name: Baseball Bat, damage: 4 x Strength, type: Bash, use: Melee Weapon, two_hands: yes,
     effects: Stands for any heavy club., aliases: [bat, heavy club]}
  - {name: Baton, damage: 3 x Strength, type: Bash, use: Melee Weapon, effects: Stands for any light club., aliases: [light club]}
  - {name: Big Ass Pistol, damage: 18, type: Bullet, ranges: pistol, use: Gunshot}
  - {name: Big Ass Sword, damage: 5 x (Strength + 1), type: Slash/stab, edged: yes, use: Melee Weapon, effects: Two-handed., aliases: [greatsword]}
  - {name: Big Knife, damage: 3 x Strength, type: Slash/stab, edged: yes, use: Melee Weapon}
  - {name: Big Pistol, damage: 15, type: Bullet, ranges: pistol, use: Gunshot}
  - {name: Black Powder Bomb, damage: [20, 12, 5], type: Bash/fire, ranges: throw, use: Throw Weapon, radii: [0, 3, 6],
     stacks: yes, effects: Can scatter., aliases: [bomb]}
  - {name: Blunderbuss, damage: [25, 15], ammunition: [Regular, Wooden], type: Slash/stab, ranges: rifle, use: Gunshot}
  - {name: Bow, damage: 4 x Strength (max 20), ammunition: [Regular, Wooden], type: Slash/stab, ranges: pistol}
  - {name: Break Neck, damage: 4 x Strength, type: Bash}
  - {name: Buffalo Rifle, damage: 22, type: Bullet, ranges: rifle, use: Gunshot}
  - {name: Chainsaw, damage: 6 x (Strength + 1) (max 60), type: Slash/stab, edged: yes}
  - {name: Choke/Strangle, damage: 1 x (Strength - 1), type: Bash, aliases: [strangle, asphyxiation, suffocate],
     effects: Stops breathing; the book does not define the effect., ruling: "Bash, as the maneuver has it. The weapon has no type."}
  - {name: Crossbow, damage: 16, ammunition: [Regular, Wooden], type: Slash/stab, ranges: pistol}
  - {name: Dynamite, damage: [25, 15, 6], type: Bash/fire, ranges: throw, use: Throw Weapon, radii: [0, 3, 6],
     stacks: yes, effects: Can scatter., aliases: [TNT]}
  - {name: Energy Disruptor, damage: 15, type: Bash, ranges: rifle, use: Gunshot, against_living: 3, piercing: yes}
  - {name: Flamethrower, damage: 6, burning: 3, type: Fire, ranges: pistol, effects: Sets flammable things alight.}
  - {name: Flamethrower (Makeshift), damage: 3, burning: 3, type: Fire, ranges: 3 yards, effects: Sets flammable things alight. Can blow up.}
  - {name: Flare Gun, damage: 9, type: Fire, ranges: pistol, use: Gunshot, effects: Can blind and set alight.}
  - {name: Grenade, damage: [30, 20, 8], type: Bash/fire, ranges: throw, use: Throw Weapon, radii: [0, 3, 5], effects: Can scatter.}
  - {name: Head Butt, damage: 2 x Strength, type: Bash}
  - {name: Holdout Gun, damage: 12, type: Bullet, ranges: pistol, use: Gunshot, effects: Concealable.,
     aliases: [holdout pistol]}
  - {name: Hunting Rifle, damage: 20, type: Bullet, ranges: rifle, use: Gunshot}
  - {name: Jump Kick, damage: 3 x (Strength + 1), type: Bash}
  - {name: Kick, damage: 2 x (Strength + 1), type: Bash}
  - {name: Knife, damage: 2 x Strength, type: Slash/stab, edged: yes, use: Melee Weapon, aliases: [dagger]}
  - {name: Lasso, damage: 2 x Strength, type: Bash, against_living: 3, tricks: yes, effects: Damage only with the rope around the neck.,
     ruling: "The multiplier is only in the book's weapon table. We apply it, though it is likely a misprint."}
  - {name: Musket, damage: 17, type: Bullet, ranges: pistol, use: Gunshot, reload: 12 - Success Levels}
  - {name: Pigsticker, damage: 2 x (Strength - 1), type: Slash/stab, edged: yes, use: Melee Weapon}
  - {name: Pistol, damage: 12, type: Bullet, ranges: pistol, use: Gunshot, aliases: [handgun]}
  - {name: Pistol Crossbow, damage: 10, ammunition: [Regular, Wooden], type: Slash/stab, ranges: pistol, use: Crossbow}
  - {name: Popgun, damage: 9, type: Bullet, ranges: pistol, use: Gunshot}
  - {name: Punch, damage: 2 x Strength, type: Bash, aliases: [fist, unarmed]}
  - {name: Quarterstaff, damage: 3 x (Strength + 1), type: Bash, use: Melee Weapon, effects: Two-handed., aliases: [staff]}
  - {name: Shotgun, damage: 20, type: Bullet, ranges: pistol, use: Gunshot}
  - {name: Slam-Tackle, damage: 2 x Strength, type: Bash, knockdown: yes, aliases: [tackle]}
  - {name: Sniper Rifle, damage: 30, type: Bullet, ranges: rifle x 2, use: Gunshot, effects: Suits a scope.}
  - {name: Spear, damage: 3 x (Strength + 1), type: Slash/stab, edged: yes, use: Melee Weapon, effects: Two-handed.}
  - {name: Spin Kick, damage: 2 x (Strength + 2), type: Bash}
  - {name: Stake, damage: 2 x Strength, type: Slash/stab, material: Wooden}
  - {name: Submachine Gun, damage: 9, type: Bullet, ranges: pistol, use: Gunshot, bursts: yes, aliases: [SMG]}
  - {name: Sweep Kick, damage: 1 x Strength, type: Bash, knockdown: yes}
  - {name: Sword, damage: 4 x Strength, type: Slash/stab, edged: yes, use: Melee Weapon}
  - {name: Takedown, damage: 1 x Strength, type: Bash, knockdown: yes}
  - {name: Taser Rifle, damage: 5, ranges: pistol, use: Gunshot, aliases: [taser],
     effects: "A knockout effect, which the book does not define.", ruling: "It has no type, so no multiplier. Armor counts."}
  - {name: Tommygun, damage: 12, type: Bullet, ranges: pistol, use: Gunshot, bursts: yes, effects: Autofire.}
  - {name: Thrown Axe, damage: 4 x Strength, type: Slash/stab, use: Throw Weapon}
  - {name: Thrown Knife/Stake, damage: 2 x (Strength - 1), ammunition: [Regular, Wooden], type: Slash/stab, use: Throw Weapon,
     aliases: [thrown knife]}
  - {name: Thrown Pigsticker, damage: 1 x (Strength - 1), type: Slash/stab, use: Throw Weapon}
  - {name: Thrown Spear, damage: 3 x Strength, type: Slash/stab, use: Throw Weapon, aliases: [javelin, thrown javelin]}
  - {name: Toss, damage: 1 x Strength, type: Bash, knockdown: yes}
  - {name: Tranquilizer Gun, damage: 1, ranges: rifle, use: Gunshot, aliases: [tranq],
     effects: "Induces sleep, which the book does not define.", ruling: "It has no type, so no multiplier. Armor counts."}
  - {name: Whip, damage: 2 x Strength, type: Bash, tricks: yes}
  - {name: Winchester Rifle, damage: 18, type: Bullet, ranges: rifle, use: Gunshot}
