cases:
  A hill is lone only among plains:
    expect: {gates: LoneHill}
    table:
      - [plainsCoverage, slopeAvg, prominence, holds]
      - [40,             20,       22,         yes]
      - [39,             20,       22,         no]
      - [40,             21,       22,         no]
      - [40,             20,       21,         no]

  A windbreak matters in open, windy land:
    expect: {gates: WindbreakCopse}
    table:
      - [plainsCoverage, forestCoverage, windExposure, holds]
      - [45,             3,              30,           yes]
      - [44,             3,              30,           no]
      - [45,             2,              30,           no]
      - [45,             35,             30,           yes]
      - [45,             36,             30,           no]
      - [45,             3,              29,           no]

  A low rise stands out on gentle ground:
    expect: {gates: EarthenRise}
    table:
      - [slopeAvg, corruption, holds]
      - [17,       60,         yes]
      - [18,       60,         no]
      - [17,       61,         no]

  An approach is exposed where a route has no cover:
    expect: {gates: ExposedApproach}
    table:
      - [tags,     routeImportance, holds]
      - [LowCover, 20,              yes]
      - [[],       20,              no]
      - [LowCover, 19,              no]

  Caves open in hillsides:
    expect: {gates: CaveMouth}
    table:
      - [slopeAvg, holds]
      - [18,       yes]
      - [17,       no]
