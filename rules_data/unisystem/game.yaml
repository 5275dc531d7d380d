format: 1
name: Cinematic Unisystem
short_name: Unisystem
summary: A fan variant of the rules behind the Buffy and Angel games.
credit: Unofficial. Unisystem belongs to Eden Studios.
try: [axe str 4, rolled 17]
look: {color: "#4d2a80", logo: logo.svg, heading_font: old-style}

bases:
  parent: From the parent game, where this variant's quick reference is silent.
  ruling: Our reading, where the sources are silent or disagree.

units: {lb: 1, ton: 2000}

# The names that formulas may use. Tables offer a field for those marked "ask".
numbers:
  strength: {label: Strength, min: 1, max: 30, ask: yes, aliases: [str]}
  dexterity: {label: Dexterity, min: 0, max: 30, aliases: [dex]}
  constitution: {label: Constitution, min: 1, max: 30, aliases: [con]}
  intelligence: {label: Intelligence, min: 1, max: 30, aliases: [int]}
  perception: {label: Perception, min: 1, max: 30, aliases: [per]}
  willpower: {label: Willpower, min: 1, max: 30, aliases: [will]}
  acrobatics: {label: Acrobatics}
  getting_medieval: {label: Getting Medieval}
  gun_fu: {label: Gun Fu}
  kung_fu: {label: Kung Fu}
  mr_fixit: {label: Mr. Fixit}
  sports: {label: Sports}
  wild_card_fast_draw: {label: Wild Card (Fast-Draw)}
  wild_card_lasso: {label: Wild Card (Lasso)}
  wild_card_whip: {label: Wild Card (Whip)}
  combat_maneuver: {label: Combat Maneuver}
  muscle_score: {label: Muscle Score}
  combat_score: {label: Combat Score}
  brains_score: {label: Brains Score}
  mean_combat_skill: {label: mean combat skill}
  mean_mental_attribute: {label: mean mental Attribute}
  mean_skill: {label: mean skill}
  level: {label: Level}
  total: {label: Total}
  success_levels: {label: Success Levels, aliases: [successes, SL]}
  damage: {label: Damage, aliases: [taken]}
  life_points: {label: Life Points}
  actions: {label: Actions}
  attackers: {label: Attackers, aliases: [opponents]}

order:
  pages: [rolls, combat, damage, wounds, making-a-character, rulings]
  calculators: [damage, success, healing, lifting, odds, contest, attack-odds]
  tables: [weapons, maneuvers, armor, modifiers, success-levels, difficulties, life-points, lifting, character-types]
