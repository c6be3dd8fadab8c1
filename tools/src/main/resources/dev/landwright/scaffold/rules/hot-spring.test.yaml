# yaml-language-server: $schema=../schemas/test.schema.json
cases:
  # Each row is a test: one with every fact at its threshold, and one a step past each.
  Hot springs rise from broken, watered ground:
    expect: {gates: HotSpring}
    table:
      - [roughness, waterReliability, holds]
      - [25,        30,               yes]
      - [24,        30,               no]
      - [25,        29,               no]

  Hot springs follow the ore:
    given:
      features: {other: {template: OreVein}}
    table:
      - [candidate,   other.template, other.hops, synergy]
      - [HotSpring,   OreVein,        2,          1.5]
      - [HotSpring,   OreVein,        3,          1]
      - [HotSpring,   ClayBank,       2,          1]
      - [ShallowPond, OreVein,        2,          1]

scenarios:
  A bath restores vigour:
    given:
      features: {HotSpring: {quality: 50}}
      actor: {holdings: {vigour: 10}}
    steps:
      - finish: Rest on HotSpring
        expect: {holdings: {vigour: 50..}}

worlds:
  Every world has a few:
    seeds: 1..3
    locations: 500
    expect:
      features: {HotSpring: 1..10}
