cases:
  Roads keep to dry, gentle, travelled ground:
    expect: {gates: RoadTrace}
    table:
      - [slopeAvg, tinyWaterCoverage, routeImportance, holds]
      - [35,       35,                40,              yes]
      - [36,       35,                40,              no]
      - [35,       36,                40,              no]
      - [35,       35,                39,              no]

  The old world paved its main routes:
    expect: {gates: AncientRoadSegment}
    table:
      - [routeImportance, ancientness, wetlandCoverage, holds]
      - [45,              50,          30,              yes]
      - [44,              50,          30,              no]
      - [45,              49,          30,              no]
      - [45,              50,          31,              no]

  A ford needs a river that can be waded:
    expect: {gates: Ford}
    table:
      - [riverSize, riverCrossingDifficulty, routeImportance, holds]
      - [18,        60,                      15,              yes]
      - [17,        60,                      15,              no]
      - [18,        61,                      15,              no]
      - [18,        60,                      14,              no]

  Bridges were built where wading would not do:
    expect: {gates: OldBridge}
    table:
      - [riverCrossingDifficulty, routeImportance, ancientness, holds]
      - [35,                      30,              30,          yes]
      - [34,                      30,              30,          no]
      - [35,                      29,              30,          no]
      - [35,                      30,              29,          no]

  Caravans halt on safe roads with water:
    expect: {gates: CaravanCamp}
    table:
      - [caravanViability, routeImportance, campSuitability, holds]
      - [50,               35,              35,              yes]
      - [49,               35,              35,              no]
      - [50,               34,              35,              no]
      - [50,               35,              34,              no]

  A pass is a way that travellers use through high ground:
    expect: {gates: MountainPass}
    table:
      - [slopeAvg, elevationMax, routeImportance, chokepointScore, holds]
      - [24,       500,          20,              29,              yes]
      - [23,       500,          20,              29,              no]
      - [24,       499,          20,              29,              no]
      - [24,       500,          19,              29,              no]
      - [24,       500,          19,              30,              yes]

  Markets need heavy traffic and people to feed it:
    expect: {gates: MarketCrossroads}
    table:
      - [routeImportance, settlementSuitability, threat, holds]
      - [60,              40,                    55,     yes]
      - [59,              40,                    55,     no]
      - [60,              39,                    55,     no]
      - [60,              40,                    56,     no]

  Borders were marked across settled, open land:
    expect: {gates: OldBoundaryStones}
    table:
      - [ancientness, plainsCoverage, hillCoverage, holds]
      - [42,          20,             20,           yes]
      - [41,          20,             20,           no]
      - [42,          19,             20,           no]

  Witch paths cross forest and fen that roads avoid:
    expect: {gates: WitchPath}
    table:
      - [forestCoverage, wetlandCoverage, routeImportance, holds]
      - [30,             30,              35,              yes]
      - [29,             30,              35,              no]
      - [30,             30,              36,              no]

  Cliffs stand where steep land meets the sea:
    given: {kind: land-coastal}
    expect: {gates: CliffPath}
    table:
      - [seaAdjacency, slopeAvg, holds]
      - [1,            16,       yes]
      - [0,            16,       no]
      - [1,            15,       no]

  Boats land on a low, firm shore:
    given: {kind: land-coastal}
    expect: {gates: LandingBeach}
    table:
      - [seaAdjacency, slopeAvg, wetlandCoverage, holds]
      - [10,           18,       30,              yes]
      - [9,            18,       30,              no]
      - [10,           19,       30,              no]
      - [10,           18,       31,              no]

  Ferries cross sheltered water that travellers want to cross:
    given: {kind: water-narrow}
    expect: {gates: FerryRoute}
    table:
      - [shoreAdjacency, routeImportance, holds]
      - [40,             12,              yes]
      - [39,             12,              no]
      - [40,             11,              no]

  Level ground turns soft where water lingers:
    expect: {gates: SoftGround}
    table:
      - [slopeAvg, wetlandCoverage, floodRisk, holds]
      - [12,       12,              44,        yes]
      - [13,       12,              44,        no]
      - [12,       11,              44,        no]
      - [12,       11,              45,        yes]
