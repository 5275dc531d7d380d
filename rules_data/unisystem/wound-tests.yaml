title: Consciousness and survival
basis: parent
columns:
  name: Test
  at: {type: number, label: At or below, show: key}
  roll: {type: formula, label: Roll}
  each: {type: number, label: "Life Points below 0 for each -1"}
  repeat: {type: number, label: Each further minute}
  text: {label: Rule, show: remark}
rows:
  - {id: consciousness, name: Consciousness Test, at: 0, roll: Willpower + Constitution, each: 1,
     text: Fail and you pass out., aliases: [unconscious, stay conscious],
     ruling: "You wake once healed above that. Knocked Down counts on both tests, as on every roll. Wound penalties, holds and extra actions do not, as a test is no action."}
  - {id: survival, name: Survival Test, at: -10, roll: Willpower + Constitution, each: 10, repeat: -1,
     text: Fail and you die. Repeat each minute until Intelligence + Doctor stabilizes you., aliases: [death, dying]}
