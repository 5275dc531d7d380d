title: Attack odds
description: The chance to hit, to hurt and to drop a target.
python: front_page_heroes.odds.attack_odds
inputs:
  attack_rank: {label: Attacking rank, min: 0, max: 14, step: 0.5, default: 3, common: 1-7, mine: strength,
                aliases: [attack, rank]}
  defense_rank: {label: Defending rank, min: 0, max: 14, step: 0.5, default: 2, common: 1-7,
                 role: against,
                 aliases: [defense, defence, defender, speed, dodge, block, mind]}
  current: {label: Target's current rank, min: -20, max: 7, step: 0.5, default: 2, common: 0.5-7,
            aliases: [current, stamina, spirit], decides: [drop]}
  unskilled: {type: yes-no, label: Without the skill, more: yes}
  attack_added: {label: "Ranks added to the attack's dice", min: -14, max: 14, step: 0.5, default: 0, more: yes,
                 help: They do not help against a PA defense.}
  pa_rank: {label: Defensive PA's rank, min: 0, max: 7, step: 0.5, optional: yes, more: yes, aliases: [pa, shield, force field]}
  kind: {type: choice, label: Kind of attack, choices: [Physical, Mental], more: yes}
  pa_physical: {type: yes-no, label: "That PA is a physical defense, not an evasive one", default: yes, more: yes}
  half_ranks: {type: yes-no, label: "House rule: a half rank adds a small die", more: yes}
results:
  hurt: {label: To do damage, chance: yes, aliases: [hurt, damage]}
  hit: {label: To hit, chance: yes, aliases: [land]}
  drop: {label: To drop, chance: yes, aliases: [knock out, KO]}
