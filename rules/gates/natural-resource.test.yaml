cases:
  Wild grain seeds itself on rich plains:
    expect: {gates: WildGrainPatch}
    table:
      - [plainsCoverage, fertility, corruption, holds]
      - [35,             55,        50,         yes]
      - [34,             55,        50,         no]
      - [35,             54,        50,         no]
      - [35,             55,        51,         no]

  Herbs need light and clean soil:
    expect: {gates: HerbMeadow}
    table:
      - [herbPotential, plainsCoverage, hillCoverage, corruption, holds]
      - [40,            15,             15,           35,         yes]
      - [39,            15,             15,           35,         no]
      - [40,            14,             15,           35,         no]
      - [40,            15,             15,           36,         no]

  Pasture needs grass and a drink:
    expect: {gates: GrazingGround}
    table:
      - [plainsCoverage, hillCoverage, fertility, waterReliability, corruption, holds]
      - [30,             25,           25,        15,               40,         yes]
      - [29,             25,           25,        15,               40,         no]
      - [30,             25,           24,        15,               40,         no]
      - [30,             25,           25,        14,               40,         no]
      - [30,             25,           25,        15,               41,         no]
