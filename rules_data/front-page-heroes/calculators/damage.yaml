title: Damage
description: What an attack takes off Stamina or Spirit.
aliases: [dmg, hit]
python: front_page_heroes.damage.damage
inputs:
  attack_total: {type: roll, min: 0, max: 200, default: 14, common: 1-36, aliases: [attack, attacker, hits, punches, blast]}
  defense_total: {type: roll, min: 0, max: 200, default: 7, common: 0-30,
                  role: against,
                  aliases: [defense, defence, defender, defend, dodge, block]}
  current: {label: Target's current rank, min: -20, max: 7, step: 0.5, default: 2, common: 0.5-7,
            aliases: [current, stamina, spirit], decides: [state, left]}
  kind: {type: choice, label: Kind of attack, choices: [Physical, Mental], more: yes}
  attack_rank: {label: Attacking rank, min: 0, max: 14, step: 0.5, optional: yes, more: yes,
                help: Give the ranks to roll the dice here.}
  defense_rank: {label: Defending rank, min: 0, max: 14, step: 0.5, optional: yes, more: yes}
  unskilled: {type: yes-no, label: Without the skill, more: yes}
  attack_added: {label: "Ranks added to the attack's dice", min: -14, max: 14, step: 0.5, default: 0, more: yes,
                 help: They do not help against a PA defense.}
  pa_rank: {label: Defensive PA's rank, min: 0, max: 7, step: 0.5, optional: yes, more: yes, aliases: [pa]}
  pa_physical: {type: yes-no, label: "That PA is a physical defense, not an evasive one", default: yes, more: yes}
  half_ranks: {type: yes-no, label: "House rule: a half rank adds a small die", more: yes}
results:
  damage: {label: Damage, aliases: [stamina lost, spirit lost]}
  outcome: Attack
  state: {label: Target, aliases: [conscious, happens to]}
  left: {label: Rank left, aliases: [left, remaining, stamina now, spirit now]}
