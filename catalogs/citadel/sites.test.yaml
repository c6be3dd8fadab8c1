citadels:
  A larger planet has more plots, and its shape caps what they are worth:
    table:
      - [shape,   size, slots, revealed, guaranteedMaxLevel, hardCap]
      - [COMPACT, 1,    6,     4,        2,                  3]
      - [COMPACT, 5,    12,    5,        4,                  5]
      - [COMPACT, 7,    15,    6,        5,                  5]
      - [LINEAR,  3,    11,    4,        4,                  4]
      - [LINEAR,  9,    24,    9,        4,                  4]

  A Location's facts choose the kind of site:
    given: {facts: {plainsCoverage: 10}}
    table:
      - [facts,                                 expect.planetType, expect.terrain]
      - [{plainsCoverage: 80},                  TERRAN,            PLAINS]
      - [{forestCoverage: 85, temperature: 24}, JUNGLE,            FOREST]
      - [{mountainCoverage: 70},                MOUNTAINOUS,       CRAGS]
      - [{temperature: -15},                    ICE,               GLACIER]

  Starts that are all good land still get different sites:
    given: {facts: {settlementSuitability: 80, slopeAvg: 3, plainsCoverage: 55, temperature: 11}}
    table:
      - [facts,                                expect.planetType, expect.terrain, expect.size]
      - [{forestCoverage: 5},                  TERRAN,            PLAINS,         8]
      - [{forestCoverage: 42},                 JUNGLE,            FOREST,         6]
      - [{hillCoverage: 22},                   MOUNTAINOUS,       HILLS,          8]
      - [{wetlandCoverage: 20, riverSize: 70}, OCEANIC,           MARSH,          7]
      - [{ruinCoverage: 17},                   ARTIFICIAL,        PLAINS,         8]

  Only heavy taint is a hazard to builders:
    expect: {hazard: TAINT}
    table:
      - [corruption, holds]
      - [26,         yes]
      - [25,         no]

  Good, level land rolls a site that can reach a high level:
    given: {facts: {settlementSuitability: 95, slopeAvg: 2}}
    expect: {size: 10, guaranteedMaxLevel: 3..}
    table:
      - [seed]
      - [1]
      - [2]
      - [3]
