# These ask whether a class matches; land.test.yaml asks which one is shown.
cases:
  Mountains are peaks and high slopes:
    expect: {classes: Mountains}
    table:
      - [mountainCoverage, holds]
      - [35,               yes]
      - [34,               no]

  Barrens are sand, ice or bare stone:
    expect: {classes: Barrens}
    table:
      - [barrenCoverage, rockyCoverage, holds]
      - [25,             20,            yes]
      - [24,             20,            no]

  Fen is wet ground in any climate:
    expect: {classes: Fen}
    table:
      - [wetlandCoverage, holds]
      - [30,              yes]
      - [29,              no]

  Wooded Hills mix slopes and woods:
    expect: {classes: WoodedHills}
    table:
      - [hillCoverage, mountainCoverage, forestCoverage, holds]
      - [15,           10,               25,             yes]
      - [14,           10,               25,             no]
      - [15,           10,               24,             no]

  Downs are rolling hills:
    expect: {classes: Downs}
    table:
      - [hillCoverage, mountainCoverage, holds]
      - [20,           15,               yes]
      - [19,           15,               no]

  Woodland is more wood than anything else:
    expect: {classes: Woodland}
    table:
      - [forestCoverage, holds]
      - [50,             yes]
      - [49,             no]

  Grassland is more open than anything else:
    expect: {classes: Grassland}
    table:
      - [plainsCoverage, holds]
      - [50,             yes]
      - [49,             no]

  Mixed Ground has no cover that is half of it:
    given:
      facts: {plainsCoverage: 49, forestCoverage: 49, hillCoverage: 49, mountainCoverage: 49,
              wetlandCoverage: 49, rockyCoverage: 49, barrenCoverage: 49}
    expect: {classes: MixedGround}
    table:
      - [facts,                  holds]
      - [{},                     yes]
      - [{plainsCoverage: 50},   no]
      - [{forestCoverage: 50},   no]
      - [{hillCoverage: 50},     no]
      - [{mountainCoverage: 50}, no]
      - [{wetlandCoverage: 50},  no]
      - [{rockyCoverage: 50},    no]
      - [{barrenCoverage: 50},   no]

  Water has none of these classes, whatever facts a map supplies for it:
    given: {kind: water-coast}
    table:
      - [facts,                                      deny.classes]
      - [{},                                         MixedGround]
      - [{mountainCoverage: 50, forestCoverage: 50}, [Mountains, WoodedHills, Downs, Woodland]]
      - [{plainsCoverage: 50, wetlandCoverage: 50},  [Grassland, Fen]]
      - [{barrenCoverage: 50},                       Barrens]
