title: Character types
aliases: [archetypes, point budgets]
columns:
  name: Type
  attributes: {type: number, label: Attribute points, show: key}
  qualities: {type: number, label: Quality points}
  drawbacks: {type: number, label: Drawback limit}
  skills: {type: number, label: Skill points}
  drama: {type: number, label: Drama Points}
  consent: {type: yes-no, label: Needs the referee's consent, show: note, basis: ruling}
rows:
  - {name: "Mortal: Kid", attributes: 10, qualities: 10, drawbacks: 10, skills: 10, drama: 20}
  - {name: "Mortal: Teenager", attributes: 15, qualities: 10, drawbacks: 10, skills: 15, drama: 20}
  - {name: "Mortal: Adult", attributes: 15, qualities: 10, drawbacks: 10, skills: 20, drama: 20}
  - {name: "Mortal: Badass Normal", attributes: 20, qualities: 10, drawbacks: 10, skills: 25, drama: 20}
  - {name: "Champion/Monster: Fledgeling", attributes: 20, qualities: 20, drawbacks: 10, skills: 20, drama: 10}
  - {name: "Champion/Monster: Journeyman", attributes: 22, qualities: 20, drawbacks: 10, skills: 25, drama: 10}
  - {name: "Champion/Monster: Master", attributes: 25, qualities: 20, drawbacks: 10, skills: 30, drama: 10}
  - {name: "Four-Color Folk: Paragon", attributes: 25, qualities: 25, drawbacks: 10, skills: 40, drama: 10, consent: yes}
  - {name: "Four-Color Folk: Demigod", attributes: 25, qualities: 25, drawbacks: 15, skills: 50, drama: 10, consent: yes}
  - {name: "Four-Color Folk: Power That Is", attributes: 30, qualities: 30, drawbacks: 15, skills: 60, drama: 10, consent: yes}
