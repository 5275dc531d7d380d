title: Creation figures
aliases: [chargen, new hero]
columns:
  name: Rule
  value: {type: formula, label: Figure, show: key}
  text: {label: Meaning, show: remark}
rows:
  - {name: Budget, value: 12 + 3d6, aliases: [starting points], text: Points to spend., ruling: The referee may set another budget.}
  - {name: Points a rank, value: 1}
  - {name: Lowest rank, value: 1}
  - {name: Average rank, value: 2}
  - {name: Highest starting rank, value: 5, ruling: The book's limit on points spent is read as a limit on each rank.}
  - {name: Highest rank, value: 7, ruling: Awarded points cannot raise a rank past it.}
  - {name: Smallest step, value: 0.5, text: Ranks are bought in halves or wholes.}
  - {name: Usual lowest award, value: 1, text: Points after an adventure.}
  - {name: Usual highest award, value: 3, text: Points after an adventure.}
