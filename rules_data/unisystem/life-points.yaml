title: Life Points
aliases: [HP, LP, hit points, health]
grid:
  formula: 4 x (Strength + Constitution) + 10
  down: constitution
  across: strength
  range: 1-10
