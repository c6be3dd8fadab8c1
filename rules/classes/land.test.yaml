# Each table starts with every fact at its threshold. Each later row steps past one, or takes another way in.
cases:
  Blighted Field is land that the taint has taken:
    expect: {classes: BlightedField}
    table:
      - [corruptedCoverage, corruption, holds]
      - [25,                59,         yes]
      - [24,                59,         no]
      - [24,                60,         yes]

  Marsh is wetland that never dries:
    expect: {classes: Marsh}
    table:
      - [wetlandCoverage, moisture, holds]
      - [35,              65,       yes]
      - [34,              65,       no]
      - [35,              64,       no]

  Deep Forest is nearly all trees:
    expect: {classes: DeepForest}
    table:
      - [forestCoverage, holds]
      - [70,             yes]
      - [69,             no]

  Rocky Upland is steep hill and stone:
    expect: {classes: RockyUpland}
    table:
      - [hillCoverage, rockyCoverage, slopeAvg, holds]
      - [25,           20,            20,       yes]
      - [24,           20,            20,       no]
      - [25,           20,            19,       no]

  River Meadow is moist, fertile ground by fresh water:
    expect: {classes: RiverMeadow}
    table:
      - [plainsCoverage, moisture, fertility, tinyWaterCoverage, riverSize, lakeAdjacency, holds]
      - [25,             55,       55,        5,                 19,        0,             yes]
      - [24,             55,       55,        5,                 19,        0,             no]
      - [25,             54,       55,        5,                 19,        0,             no]
      - [25,             55,       54,        5,                 19,        0,             no]
      - [25,             55,       55,        4,                 19,        0,             no]
      - [25,             55,       55,        4,                 20,        0,             yes]
      - [25,             55,       55,        4,                 19,        1,             yes]

  Wooded Plains mix field and wood on gentle ground:
    expect: {classes: WoodedPlains}
    table:
      - [plainsCoverage, forestCoverage, slopeAvg, holds]
      - [30,             25,             34,       yes]
      - [29,             25,             34,       no]
      - [30,             24,             34,       no]
      - [30,             25,             35,       no]

  Open Plains have few trees and little bog:
    expect: {classes: OpenPlains}
    table:
      - [plainsCoverage, forestCoverage, wetlandCoverage, holds]
      - [70,             14,             14,              yes]
      - [69,             14,             14,              no]
      - [70,             15,             14,              no]
      - [70,             14,             15,              no]

  Of the classes that match, the most telling is shown:
    given: {facts: {plainsCoverage: 0, forestCoverage: 0}}
    table:
      - [facts,                                    derivedClass]
      - [{forestCoverage: 60},                     Woodland]
      - [{forestCoverage: 90},                     DeepForest]
      - [{forestCoverage: 90, corruption: 80},     BlightedField]
      - [{wetlandCoverage: 60, moisture: 30},      Fen]
      - [{wetlandCoverage: 60, moisture: 90},      Marsh]
      - [{mountainCoverage: 55, hillCoverage: 45}, Mountains]

  A class that is hidden is still there for rules to read:
    given: {facts: {plainsCoverage: 0, forestCoverage: 90, corruption: 80}}
    expect: {classes: [BlightedField, DeepForest, Woodland]}

  Water has none of these classes, whatever facts a map supplies for it:
    given: {kind: water-coast, facts: {plainsCoverage: 80, slopeAvg: 25}}
    table:
      - [facts,                                               deny.classes]
      - [{},                                                  OpenPlains]
      - [{forestCoverage: 80, hillCoverage: 80},              [DeepForest, WoodedPlains, RockyUpland]]
      - [{wetlandCoverage: 80, moisture: 80, corruption: 80}, [Marsh, BlightedField]]
      - [{riverSize: 80, moisture: 80, fertility: 80},        RiverMeadow]
