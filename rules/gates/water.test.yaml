cases:
  Springs rise where rain has soaked in:
    expect: {gates: HiddenSpring}
    table:
      - [moisture, wetlandCoverage, corruption, holds]
      - [30,       35,              45,         yes]
      - [29,       35,              45,         no]
      - [30,       36,              45,         no]
      - [30,       35,              46,         no]

  The old builders raised each Nexus over water:
    given: {facts: {moisture: 0}}   # too dry for the rule above
    expect: {gates: HiddenSpring}
    table:
      - [shieldCoverage, nexusCoverage, holds]
      - [100,            20,            yes]
      - [99,             20,            no]
      - [100,            19,            no]

  The purest water comes out of high rock:
    expect: {gates: PristineSpring}
    table:
      - [slopeAvg, moisture, routeImportance, corruption, holds]
      - [14,       35,       60,              15,         yes]
      - [13,       35,       60,              15,         no]
      - [14,       34,       60,              15,         no]
      - [14,       35,       61,              15,         no]
      - [14,       35,       60,              16,         no]

  Streams run dry where rain is uncertain and no river flows:
    expect: {gates: SeasonalStream}
    table:
      - [moisture, riverSize, slopeAvg, holds]
      - [15,       25,        3,        yes]
      - [14,       25,        3,        no]
      - [70,       25,        3,        yes]
      - [71,       25,        3,        no]
      - [15,       26,        3,        no]
      - [15,       25,        2,        no]

  A river meadow has side channels that fill in spring:
    given: {facts: {riverSize: 50}}
    expect: {gates: SeasonalStream}
    table:
      - [classes,     holds]
      - [RiverMeadow, yes]
      - [Grassland,   no]

  Ponds lie on level ground that holds water:
    expect: {gates: ShallowPond}
    table:
      - [slopeAvg, moisture, clayPotential, holds]
      - [15,       35,       15,            yes]
      - [16,       35,       15,            no]
      - [15,       34,       15,            no]
      - [15,       35,       14,            no]

  Reeds need still, shallow water:
    expect: {gates: ReedPool}
    table:
      - [wetlandCoverage, tinyWaterCoverage, riverSize, slopeAvg, holds]
      - [8,               5,                 39,        18,       yes]
      - [7,               5,                 39,        18,       no]
      - [7,               6,                 39,        18,       yes]
      - [7,               5,                 40,        18,       yes]
      - [8,               5,                 39,        19,       no]

  Reefs need a rocky bottom near the surface:
    given: {kind: water-coast}
    expect: {gates: ShallowReef}
    table:
      - [reefOrRockCoverage, shallowWaterCoverage, holds]
      - [2,                  15,                   yes]
      - [1,                  15,                   no]
      - [2,                  14,                   no]
