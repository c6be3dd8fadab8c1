# These tags build on Fertile, EasyTravel and Tainted, so the rows state the facts behind those.
cases:
  Good settlement land would carry a town:
    expect: {tags: GoodSettlementLand}
    table:
      - [settlementSuitability, corruption, holds]
      - [68,                    29,         yes]
      - [67,                    29,         no]
      - [68,                    30,         no]

  Poor settlement land would not keep a hamlet:
    expect: {tags: PoorSettlementLand}
    table:
      - [settlementSuitability, kind,        holds]
      - [22,                    land-inland, yes]
      - [23,                    land-inland, no]
      - [22,                    water-coast, no]

  Good expansion land is fertile, easy to reach and safe:
    expect: {tags: GoodExpansionLand}
    table:
      - [fertility, travelDifficulty, corruption, threat, holds]
      - [65,        28,               29,         35,     yes]
      - [64,        28,               29,         35,     no]
      - [65,        29,               29,         35,     no]
      - [65,        28,               30,         35,     no]
      - [65,        28,               29,         36,     no]
