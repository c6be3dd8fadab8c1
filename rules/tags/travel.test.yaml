cases:
  Travel is easy on gentle, firm ground:
    expect: {tags: EasyTravel}
    table:
      - [travelDifficulty, kind,        holds]
      - [28,               land-inland, yes]
      - [29,               land-inland, no]
      - [28,               water-coast, no]

  Good road land is easy and dry:
    expect: {tags: GoodRoadLand}
    table:
      - [travelDifficulty, roadSuitability, holds]
      - [28,               78,              yes]
      - [29,               78,              no]
      - [28,               77,              no]

  A chokepoint has no short way round:
    expect: {tags: Chokepoint}
    table:
      - [chokepointScore, holds]
      - [45,              yes]
      - [44,              no]

  Coastal access is a shore on the sea:
    expect: {tags: CoastalAccess}
    table:
      - [seaAdjacency, holds]
      - [1,            yes]
      - [0,            no]

  River access is more than a brook:
    expect: {tags: RiverAccess}
    table:
      - [riverSize, holds]
      - [20,        yes]
      - [19,        no]
