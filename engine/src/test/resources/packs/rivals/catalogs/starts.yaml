facts:
  homeland: {group: share, description: The land of its share., formula: count(land per share), max: 10000}
  custom: {group: share, description: Alike in a share., formula: 100 * noise("custom" per share), forHost: true}

story:
  start:
    score: soil
    minSpacing: 5
    conditions:
      fertile: {description: Its soil is fair.}
    reserves:
      hearth: {anyOf: [Hearth]}
      iron: {anyOf: [Iron], within: 2}
      food: {anyOf: [Grain, Herd], within: 2, number: 2}
    fairness:
      land: {per: share, locations: land}
      resources: {within: 2, families: {Food: 1, Metal: 1, Luxury: 1}, features: {Iron: 2}, least: 7, tolerance: 0.15}

draws:
  luxuries: {per: share, distinct: true, number: 3..4, elsewhere: 1, from: {Silk: 1, Jade: 1, Tea: 1, Salt: 1}}
