cases:
  A mill needs a stream, and grain to grind:
    expect: {gates: RuinedMill}
    table:
      - [riverSize, fertility, ancientness, holds]
      - [10,        40,        30,          yes]
      - [9,         40,        30,          no]
      - [10,        39,        30,          no]
      - [10,        40,        29,          no]

  A race needs running water and a little fall:
    expect: {gates: OldMillRace}
    table:
      - [riverSize, slopeAvg, ancientness, holds]
      - [10,        3,        30,          yes]
      - [9,         3,        30,          no]
      - [10,        2,        30,          no]
      - [10,        35,       30,          yes]
      - [10,        36,       30,          no]
      - [10,        3,        29,          no]

  Stones were raised under an open sky:
    expect: {gates: StandingStones}
    table:
      - [ancientness, visibility, holds]
      - [32,          55,         yes]
      - [31,          55,         no]
      - [32,          54,         no]

  Towers watched the roads from ground that could be held:
    expect: {gates: FallenWatchtower}
    table:
      - [ancientness, defensibility, routeDistance, holds]
      - [38,          18,            2,             yes]
      - [37,          18,            2,             no]
      - [38,          17,            2,             no]
      - [38,          18,            3,             no]

  Only great cities kept archives:
    expect: {gates: ArchiveRuin}
    table:
      - [ancientness, wetlandCoverage, holds]
      - [70,          20,              yes]
      - [69,          20,              no]
      - [70,          21,              no]

  Forges stood by their ore:
    expect: {gates: AncientForgeRuin}
    table:
      - [orePotential, ancientness, holds]
      - [28,           42,          yes]
      - [27,           42,          no]
      - [28,           41,          no]

  Wards ringed each shield, on its rim and just beyond:
    expect: {gates: WardRuin}
    table:
      - [shieldHops, shieldDepth, ancientness, holds]
      - [2,          1,           25,          yes]
      - [3,          1,           25,          no]
      - [2,          2,           25,          no]
      - [2,          1,           24,          no]

  Towns sink where soil gathers:
    expect: {gates: BuriedRuins}
    table:
      - [tags,         slopeAvg, holds]
      - [AncientTrace, 25,       yes]
      - [[],           25,       no]
      - [AncientTrace, 26,       no]

  Armies met on routes, with room to form a line:
    expect: {gates: BattlefieldRemnant}
    table:
      - [routeImportance, plainsCoverage, ancientness, holds]
      - [35,              30,             30,          yes]
      - [34,              30,             30,          no]
      - [35,              29,             30,          no]
      - [35,              30,             29,          no]

  Barrows were raised on dry ground and have escaped looters:
    expect: {gates: SealedBarrow}
    table:
      - [ancientRelicPotential, floodRisk, holds]
      - [35,                    45,        yes]
      - [34,                    45,        no]
      - [35,                    46,        no]

  Piers served old harbours, on sea or lake:
    given: {kind: land-coastal}
    expect: {gates: OldPier}
    table:
      - [ancientness, slopeAvg, holds]
      - [42,          35,       yes]
      - [41,          35,       no]
      - [42,          36,       no]

  Ships are driven onto open coasts:
    given: {kind: land-coastal}
    expect: {gates: StormWreck}
    table:
      - [seaAdjacency, coastExposure, holds]
      - [1,            35,            yes]
      - [0,            35,            no]
      - [1,            34,            no]

  Drowned towns lie just off an ancient shore:
    given: {kind: water-coast}
    expect: {gates: SunkenRuin}
    table:
      - [ancientness, shoreAdjacency, holds]
      - [32,          20,             yes]
      - [31,          20,             no]
      - [32,          19,             no]
