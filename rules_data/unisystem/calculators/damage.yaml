title: Damage
description: What a hit takes off, after armor and multipliers.
aliases: [dmg, hit, hurt]
python: unisystem.damage.damage
inputs:
  weapon: {type: row, table: [weapons, maneuvers], having: damage, default: Punch}
  strength: {default: 2, common: 1-10}
  levels: {label: Success Levels, min: 0, max: 40, optional: yes, common: 0-10, aliases: [level, sl, successes],
           help: Empty until you roll. 0 is a miss.}
  armor: {type: row, table: armor, optional: yes, role: against, opposites: [unarmored, unarmoured]}
  two_hands: {type: yes-no, label: In two hands, only_for: weapon.two_hands,
              aliases: [two hands, two handed, both hands, 2h], opposites: [one hand, one handed, 1h]}
  burst: {type: yes-no, label: Burst or autofire, only_for: weapon.bursts,
          aliases: [autofire, full auto, auto], opposites: [single shot, semi auto]}
  ammunition: {type: row, table: ammunition, default: Regular, only_for: weapon.ammunition, aliases: [ammo, bolt, arrow, round]}
  distance: {label: Yards from the centre, min: 0, max: 1000, step: any, default: 0, only_for: weapon.radii,
             role: at,
             units: {yard: 1, yd: 1}, aliases: [range, from impact],
             opposites: [direct hit, point blank, centre, center, dead centre, dead center, ground zero]}
  extra: {label: Extra sticks or bombs, min: 0, max: 50, default: 0, only_for: weapon.stacks, role: extra,
          units: {stick: 1}, aliases: [bundle, tied]}
  burning_turns: {label: Turns spent burning, min: 0, max: 100, default: 0, only_for: weapon.burning,
                  units: {turn: 1, round: 1}, aliases: [burn, alight, on fire], decides: [with_burning, life_left]}
  drain: {type: yes-no, label: Draining after the bite, only_for: weapon.drain, aliases: [drain per turn, drain each turn]}
  trick: {type: yes-no, label: A trick or a catch that does not wound, only_for: weapon.tricks, aliases: [trip]}
  jump_levels: {label: Levels from the jump, min: 0, max: 40, default: 0, only_for: weapon.jump}
  total: {label: Or the attack's total, min: -99, max: 999, optional: yes, more: yes,
          aliases: [rolled, got, attack roll]}
  base: {label: Or a base damage, min: 0, max: 9999, optional: yes, more: yes, aliases: [damage, dmg], role: instead}
  base_type: {type: row, table: damage-types, label: Type of that base damage, optional: yes, more: yes, role: instead}
  target: {type: row, table: targets, default: Human, more: yes, role: target}
  called_shot: {type: row, table: called-shots, optional: yes, more: yes, offer: not it.edged or weapon.edged}
  target_life: {label: Target's Life Points, min: -999, max: 9999, optional: yes, more: yes,
                aliases: [life, lp, hp, hit points, health]}
  other_armor: {label: Other armor, min: 0, max: 999, default: 0, more: yes, aliases: [armor, armour], role: against}
  drama_point: {type: yes-no, label: Drama Point on damage, more: yes, aliases: [drama, drama point, dp]}
  vulnerable: {type: yes-no, label: Target is vulnerable to this material, more: yes}
  failed_catch: {type: yes-no, label: Target failed to Catch Weapon, more: yes}
  doubling: {type: yes-no, label: Blades and bullets are multiplied, default: yes, more: yes}
  living: {type: yes-no, label: "Alive (a vampire never is)", default: yes, more: yes}
results:
  damage: Damage
  with_burning: {label: With burning, aliases: [burning, burn]}
  base: Base
  levels: Success Levels
  otherwise: If it survives
  burning: {label: Each Turn burning, aliases: [burning per turn, burn per turn]}
  life_left: {label: Life Points left, aliases: [lp left, hp left]}
