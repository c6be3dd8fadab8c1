cases:
  The start has drinking water within two hops:
    given: {features: {source: {}}}
    expect: {start: water}
    table:
      - [source.template, source.hops, holds]
      - [HiddenSpring,    2,           yes]
      - [HiddenSpring,    3,           no]
      - [ReedPool,        0,           no]

  The start has food within one hop:
    given: {features: {source: {}}}
    expect: {start: food}
    table:
      - [source.template, source.hops, holds]
      - [WildGrainPatch,  1,           yes]
      - [WildGrainPatch,  2,           no]
      - [HerbMeadow,      0,           no]

  The start has shelter of its own:
    given: {features: {shelter: {}}}
    expect: {start: shelter-and-fire}
    table:
      - [shelter.template, shelter.hops, holds]
      - [CaveMouth,        0,            yes]
      - [CaveMouth,        1,            no]
      - [StandingStones,   0,            no]

  Wood, peat or brush will do for a fire:
    given: {features: {CaveMouth: {}}}
    expect: {start: shelter-and-fire}
    table:
      - [timberPotential, wetlandCoverage, foragePotential, holds]
      - [3,               9,               4,               no]
      - [4,               9,               4,               yes]
      - [3,               10,              4,               yes]
      - [3,               9,               5,               yes]
