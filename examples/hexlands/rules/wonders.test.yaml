cases:
  The Anvil has no coast beside it:
    given: {derive: coastBeside, neighbours: {east: {}}}
    expect: {gates: Anvil}
    table:
      - [humidity, east.kind,   holds]
      - [20,       land-inland, yes]
      - [40,       land-inland, yes]
      - [40,       water-coast, no]
      - [60,       land-inland, no]

  The Singing Springs have a hill beside them:
    given: {derive: hillsBeside, neighbours: {east: {}}}
    expect: {gates: SingingSprings}
    table:
      - [classes,   east.classes, holds]
      - [Grassland, Hills,        yes]
      - [Tundra,    Hills,        yes]
      - [Grassland, Mountains,    no]
      - [Forest,    Hills,        no]

  Ember Isle has only water beside it:
    given: {kind: land-coastal, derive: landBeside, neighbours: {east: {}, west: {kind: water-coast}}}
    expect: {gates: EmberIsle}
    table:
      - [classes, east.kind,    holds]
      - [Hills,   water-coast,  yes]
      - [Hills,   land-coastal, no]
      - [Ice,     water-coast,  no]

  The Horned Crown stands among three to six heights:
    expect: {gates: HornedCrown}
    table:
      - [classes,   heightsBeside, holds]
      - [Mountains, 2,             no]
      - [Mountains, 3,             yes]
      - [Mountains, 6,             yes]
      - [Mountains, 7,             no]
      - [Hills,     3,             no]

  Hills and mountains are both heights:
    given: {neighbours: {a: {classes: Hills}, b: {classes: Mountains}, c: {}}}
    expect: {facts: {heightsBeside: 2}}

  The Sky Curtain hangs between two latitudes:
    expect: {gates: SkyCurtain}
    table:
      - [latitude, holds]
      - [54,       no]
      - [55,       yes]
      - [-75,      yes]
      - [-76,      no]

  The Lost Orchard is not on the largest landmass:
    expect: {gates: LostOrchard}
    table:
      - [landmassRank, fertility, holds]
      - [2,            50,        yes]
      - [1,            50,        no]
      - [2,            49,        no]

  The Elder Tree grows in the deepest woods:
    expect: {gates: ElderTree}
    table:
      - [classes, woods, holds]
      - [Forest,  80,    yes]
      - [Jungle,  80,    yes]
      - [Forest,  79,    no]
      - [Hills,   80,    no]

  Starfall lies in the open:
    expect: {gates: Starfall}
    table:
      - [classes, holds]
      - [Desert,  yes]
      - [Tundra,  yes]
      - [Forest,  no]

  Two wonders need mild water:
    table:
      - [kind,              temperature, frost, gates,       deny.gates]
      - [water-inland-lake, 0,           0,     MirrorMere,  ~]
      - [water-inland-lake, -20,         50,    ~,           MirrorMere]
      - [water-coast,       20,          0,     RainbowReef, ~]
      - [water-coast,       19,          0,     ~,           RainbowReef]

  The Needle rises from level land:
    expect: {gates: Needle}
    table:
      - [humidity, heightsBeside, holds]
      - [40,       0,             yes]
      - [60,       0,             yes]
      - [60,       1,             no]
      - [20,       0,             no]

  Warden Rock stands off an open shore:
    given: {kind: water-coast}
    expect: {gates: WardenRock}
    table:
      - [classes, coastBeside, landBeside, holds]
      - [Coast,   2,           2,          yes]
      - [Coast,   3,           2,          no]
      - [Coast,   2,           3,          no]
      - [Ice,     2,           2,          no]

  Wonders lie well apart:
    given: {features: {other: {template: Starfall}}}
    expect: {conflicts: other}
    table:
      - [candidate, other.template, other.hops, holds]
      - [Anvil,     Starfall,       4,          yes]
      - [Anvil,     Starfall,       5,          no]
      - [Anvil,     Wheat,          4,          no]
      - [Wheat,     Starfall,       4,          no]
