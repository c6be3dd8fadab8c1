cases:
  Bandits need prey and a place to hide:
    expect: {gates: BanditCamp}
    table:
      - [banditPressure, cover, demonPressure, holds]
      - [28,             20,    45,            yes]
      - [27,             20,    45,            no]
      - [28,             19,    45,            no]
      - [28,             20,    46,            no]

  Ambushes are laid where traffic is hemmed in:
    expect: {gates: AmbushSite}
    table:
      - [routeImportance, banditPressure, cover, chokepointScore, holds]
      - [35,              20,             30,    29,              yes]
      - [34,              20,             30,    29,              no]
      - [35,              19,             30,    29,              no]
      - [35,              20,             29,    29,              no]
      - [35,              20,             29,    30,              yes]

  Tall grass hides whatever hunts the plain:
    expect: {gates: AmbushGrass}
    table:
      - [plainsCoverage, fertility, baseThreat, holds]
      - [35,             40,        18,         yes]
      - [34,             40,        18,         no]
      - [35,             39,        18,         no]
      - [35,             40,        17,         no]

  Packs hunt where game is plenty and people are few:
    expect: {gates: PredatorTrail}
    table:
      - [predatorPressure, holds]
      - [32,               yes]
      - [31,               no]

  Demons nest near a gate and never under a shield:
    expect: {gates: DemonNest}
    table:
      - [demonPressure, gateHops, shieldCoverage, holds]
      - [50,            1,        0,              yes]
      - [49,            1,        0,              no]
      - [50,            0,        0,              no]
      - [50,            1,        1,              no]

  Demons leave tracks where they often pass:
    expect: {gates: DemonTracks}
    table:
      - [demonPressure, holds]
      - [35,            yes]
      - [34,            no]

  Smugglers want a hidden shore within reach of buyers:
    given: {kind: land-coastal}
    expect: {gates: SmugglerCove}
    table:
      - [seaAdjacency, cover, routeDistance, banditPressure, holds]
      - [1,            20,    3,             10,             yes]
      - [0,            20,    3,             10,             no]
      - [1,            19,    3,             10,             no]
      - [1,            20,    4,             10,             no]
      - [1,            20,    3,             9,              no]

  Currents race through straits, past river mouths and off open coasts:
    expect: {gates: DangerousCurrent}
    table:
      - [kind,         riverMouthInfluence, coastExposure, landHops, holds]
      - [water-narrow, 39,                  44,            2,        yes]
      - [water-coast,  39,                  44,            2,        no]
      - [water-coast,  40,                  44,            2,        yes]
      - [water-coast,  39,                  45,            2,        yes]
      - [water-narrow, 39,                  44,            3,        no]
