cases:
  A landing is built on a shore:
    given: {knowledge: Secured}
    expect: {offered: BuildLanding}
    table:
      - [seaAdjacency, lakeAdjacency, holds]
      - [1,            0,             yes]
      - [0,            1,             yes]
      - [0,            0,             no]

  A ferry runs on water, once there is a Core for it to serve:
    given: {knowledge: Scouted, neighbours: {home: {}}}
    expect: {offered: RunFerry}
    table:
      - [kind,         core, holds]
      - [water-coast,  home, yes]
      - [water-coast,  ~,    no]
      - [land-coastal, home, no]
