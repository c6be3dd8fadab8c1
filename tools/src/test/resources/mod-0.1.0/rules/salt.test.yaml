# rules/salt.test.yaml
given: {kind: land-coastal}

cases:
  Low shores are salty:
    table:
      - [seaAdjacency, elevationAvg, expect.facts.salinity]
      - [20,           10,           100]
      - [20,           35,           50]
      - [0,            10,           0]

  Salt Marsh is wet ground that the tide reaches:
    expect: {derivedClass: SaltMarsh, gates: SaltPan}
    table:
      - [salinity, wetlandCoverage, holds]
      - [50,       10,              yes]
      - [49,       10,              no]
      - [50,       9,               no]

  Salt is made where there is fish to cure:
    given: {candidate: SaltPan, features: {FishingCamp: {}}}
    table:
      - [FishingCamp.hops, synergy]
      - [2,                1.5]
      - [3,                1]

  Salt does not dry in the rain:
    given: {features: {SaltPan: {}}}
    expect: {blockers: {RakeSalt: too-wet}}
    table:
      - [moisture, holds]
      - [81,       yes]
      - [80,       no]

scenarios:
  A pan gives salt, and then needs time:
    given: {features: {SaltPan: {quality: 50}}}
    steps:
      - finish: RakeSalt
        expect: {holdings: {salt: 4}}
      - attempt: RakeSalt
        refused: too-soon

worlds:
  Every world has salt:
    seeds: 1..3
    expect:
      features: {SaltPan: 1..8}
