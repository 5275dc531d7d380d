title: Healing
description: Weeks to wake and to be whole, for Stamina or Spirit.
aliases: [heal, recover, recovery]
python: front_page_heroes.healing.healing
inputs:
  rank: {label: Unhurt rank, min: 1, max: 7, step: 0.5, default: 2, mine: stamina, aliases: [rank, stamina, spirit, max]}
  current: {label: Current rank, min: -20, max: 7, step: 0.5, default: 0, common: -8 to 7,
            role: at,
            aliases: [now, current, currently, from, down to, dropped to, reduced to, knocked to, knocked down to]}
  weeks: {label: Weeks of rest, min: 0, max: 520, optional: yes, more: yes, units: {week: 1}, aliases: [rest],
          decides: [after]}
results:
  weeks_to_full: {label: Weeks to be whole, aliases: [weeks, how long, full, full health, fully, time]}
  weeks_to_wake: {label: Weeks to wake, aliases: [weeks, how long, time, wake, conscious, consciousness, regain consciousness, come to, unconscious, out]}
  per_week: {label: Ranks a week, aliases: [a week, per week, each week, weekly, rate]}
  after: {label: Rank after resting, aliases: [rank left]}
  state: Now
