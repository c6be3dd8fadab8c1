cases:
  A Nexus sleeps only under a shield:
    expect: {gates: DormantNexus}
    table:
      - [tags,     holds]
      - [Shielded, yes]
      - [[],       no]

  A Wardheart beats only under a shield:
    expect: {gates: DamagedWardheart}
    table:
      - [tags,     holds]
      - [Shielded, yes]
      - [[],       no]

  Anchors hold at the heart of a shield or on ancient heights:
    expect: {gates: LeylineAnchor}
    table:
      - [heartHops, ancientness, prominence, corruption, holds]
      - [1,         49,          24,         30,         yes]
      - [2,         49,          24,         30,         no]
      - [2,         50,          25,         30,         yes]
      - [2,         49,          25,         30,         no]
      - [2,         50,          24,         30,         no]
      - [1,         49,          24,         31,         no]

  The shield that a Nexus needs is the one on the map:
    expect: {gates: [DormantNexus, DamagedWardheart]}
    table:
      - [shieldCoverage, holds]
      - [100,            yes]
      - [0,              no]
