cases:
  Timber needs a real wood:
    expect: {gates: ForestStand}
    table:
      - [forestCoverage, timberPotential, corruption, holds]
      - [35,             30,              50,         yes]
      - [34,             30,              50,         no]
      - [35,             29,              50,         no]
      - [35,             30,              51,         no]

  Old growth survives only in dense forest, off the roads:
    expect: {gates: OldGrowthGrove}
    table:
      - [forestCoverage, routeImportance, corruption, holds]
      - [65,             45,              30,         yes]
      - [64,             45,              30,         no]
      - [65,             46,              30,         no]
      - [65,             45,              31,         no]

  Deer need cover and some peace:
    expect: {gates: GameTrail}
    table:
      - [forestCoverage, gamePotential, threat, holds]
      - [20,             25,            60,     yes]
      - [19,             25,            60,     no]
      - [20,             24,            60,     no]
      - [20,             25,            61,     no]

  A copse stands apart from the forest:
    expect: {gates: HiddenCopse}
    table:
      - [forestCoverage, corruption, holds]
      - [12,             45,         yes]
      - [11,             45,         no]
      - [60,             45,         yes]
      - [61,             45,         no]
      - [12,             46,         no]

  Deep in the forest, a copse hides where nobody goes:
    expect: {gates: HiddenCopse}
    table:
      - [forestCoverage, remoteness, corruption, holds]
      - [70,             30,         45,         yes]
      - [69,             30,         45,         no]
      - [70,             29,         45,         no]
      - [70,             30,         46,         no]
