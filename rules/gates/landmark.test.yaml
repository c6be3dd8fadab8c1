cases:
  Shrines were set in groves and on heights:
    expect: {gates: OldShrine}
    table:
      - [ancientness, forestCoverage, prominence, corruption, holds]
      - [28,          35,             39,         50,         yes]
      - [27,          35,             39,         50,         no]
      - [28,          34,             39,         50,         no]
      - [28,          34,             40,         50,         yes]
      - [28,          35,             39,         51,         no]

  A lookout needs height and a clear view:
    expect: {gates: WatchHill}
    table:
      - [prominence, visibility, holds]
      - [35,         50,         yes]
      - [34,         50,         no]
      - [35,         49,         no]

  An island needs a lake with shoals or room to spare:
    given: {kind: water-inland-lake}
    expect: {gates: LakeIsland}
    table:
      - [reefOrRockCoverage, area, holds]
      - [1,                  249,  yes]
      - [0,                  249,  no]
      - [0,                  250,  yes]
