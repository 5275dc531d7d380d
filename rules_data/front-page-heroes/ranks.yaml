title: Ranks
description: What each rank means. The limits of a Paranormal Ability (PA) are approximate.
aliases: [powers, paranormal abilities, PA, fly, flight, telekinesis, energy blast, force field]
columns:
  name: Rank
  rank: {type: number, show: never, aliases: [R]}
  level: {label: "Physical, mental or skill", show: key, aliases: [called, name, word]}
  wealth: {label: Wealth, aliases: [rich, money]}
  resilience: {label: PA resilience, aliases: [tough, toughness, material]}
  intensity: PA intensity
  speed: PA speed
  weight: {type: number, label: PA weight limit, unit: lb}
  range: {label: PA range, aliases: [teleport]}
rows:
  - {name: Rank 1, rank: 1, level: Feeble, wealth: destitute, resilience: canvas, intensity: destroys paper,
     speed: 50 mph, weight: 10 lb, range: touch}
  - {name: Rank 2, rank: 2, level: Average, wealth: lower class, resilience: wood, intensity: heats or cracks wood,
     speed: 100 mph, weight: 75 lb, range: 100 feet}
  - {name: Rank 3, rank: 3, level: Exceptional, wealth: middle class, resilience: bronze, intensity: consumes or shatters wood,
     speed: 250 mph, weight: 250 lb, range: 100 yards}
  - {name: Rank 4, rank: 4, level: World class, wealth: upper class, resilience: iron, intensity: heats or cracks metal,
     speed: 750 mph, weight: 500 lb, range: "1 mile, or line of sight"}
  - {name: Rank 5, rank: 5, level: Superhuman, wealth: millions, resilience: steel, intensity: melts or shatters metal,
     speed: "1,000 mph", weight: 1 ton, range: "50 miles, or remote view"}
  - {name: Rank 6, rank: 6, level: Heroic, wealth: multimillions, resilience: titanium, intensity: vaporizes steel,
     speed: "50,000 mph", weight: 10 tons, range: "250 miles, or remote view"}
  - {name: Rank 7, rank: 7, level: Godlike, wealth: billions, resilience: alien or magic, intensity: disintegrates any earthly material,
     speed: "150,000 mph", weight: 100 tons, range: "1,000 miles, or remote view"}
