cases:
  Each industry and town has its ground:
    table:
      - [gates,      coal, traffic, timber, farmland, holds]
      - [Colliery,   55,   ~,       ~,      ~,        yes]
      - [Colliery,   54,   ~,       ~,      ~,        no]
      - [Ironworks,  ~,    45,      ~,      ~,        yes]
      - [Ironworks,  ~,    44,      ~,      ~,        no]
      - [Sawmill,    ~,    ~,       50,     ~,        yes]
      - [Sawmill,    ~,    ~,       49,     ~,        no]
      - [MarketTown, ~,    ~,       ~,      40,       yes]
      - [MarketTown, ~,    ~,       ~,      39,       no]

  A port needs a level shore:
    given: {kind: land-coastal}
    expect: {gates: Port}
    table:
      - [gradient, holds]
      - [20,       yes]
      - [21,       no]

  A viaduct carries a main line over a river valley:
    expect: {gates: Viaduct}
    table:
      - [traffic, river, gradient, holds]
      - [45,      10,    8,        yes]
      - [44,      10,    8,        no]
      - [45,      9,     8,        no]
      - [45,      10,    7,        no]

  Ironworks go to the coal:
    given: {features: {other: {template: Colliery}}}
    table:
      - [candidate, other.template, other.hops, synergy]
      - [Ironworks, Colliery,       2,          1.5]
      - [Ironworks, Colliery,       3,          1]
      - [Ironworks, Sawmill,        2,          1]
      - [Sawmill,   Colliery,       2,          1]

  A port takes the trade of the towns beside it:
    given: {features: {other: {template: Port}}}
    expect: {conflicts: other}
    table:
      - [candidate,  other.template, other.hops, holds]
      - [MarketTown, Port,           1,          yes]
      - [MarketTown, Port,           2,          no]
      - [MarketTown, Sawmill,        1,          no]
      - [Sawmill,    Port,           1,          no]

  Excursions need a main line:
    expect: {gates: [GrandHotel, Racecourse, Spa]}
    table:
      - [tags,     holds]
      - [MainLine, yes]
      - [[],       no]

worlds:
  Every country has coal to carry and a port to carry it to:
    seeds: 1..3
    locations: 400
    expect:
      features: {Colliery: 1.., Port: 1..}

  Every country has one or two places for a day out:
    seeds: 1..3
    locations: 400
    of: {rarities: unique}
    expect: {total: 1..2, eachTemplate: ..1}
