cases:
  River meadows favour farms and mills:
    table:
      - [candidate,    classes,     synergy]
      - [RuinedMill,   RiverMeadow, 1.4]
      - [GoodFarmland, RiverMeadow, 1.4]
      - [GoodFarmland, OpenPlains,  1]
      - [ClayBank,     RiverMeadow, 1]

  Ore-bearing upland favours veins and old mines:
    table:
      - [candidate,     tags,       classes,     synergy]
      - [OreVein,       OreBearing, RockyUpland, 1.4]
      - [CollapsedMine, OreBearing, Mountains,   1.4]
      - [OreVein,       OreBearing, Downs,       1]
      - [OreVein,       [],         Mountains,   1]
      - [QuarryFace,    OreBearing, Mountains,   1]

  Forest edges favour trails, copses and tall grass:
    table:
      - [candidate,   tags,       synergy]
      - [GameTrail,   ForestEdge, 1.4]
      - [GameTrail,   [],         1]
      - [ForestStand, ForestEdge, 1]

  Where a way crosses fertile wooded plains, there is grain, game or a road:
    table:
      - [candidate,      classes,      tags,    routeImportance, synergy]
      - [WildGrainPatch, WoodedPlains, Fertile, 40,              1.8]
      - [GameTrail,      WoodedPlains, Fertile, 40,              1.8]
      - [RoadTrace,      WoodedPlains, Fertile, 40,              1.8]
      - [RoadTrace,      WoodedPlains, Fertile, 39,              1]
      - [RoadTrace,      WoodedPlains, [],      40,              1]
      - [RoadTrace,      OpenPlains,   Fertile, 40,              1]
      - [Ford,           WoodedPlains, Fertile, 40,              1]

  Water, old mounds and blight stand out on open plains:
    table:
      - [candidate,     classes,    synergy]
      - [HiddenSpring,  OpenPlains, 1.3]
      - [ReedPool,      OpenPlains, 1.3]
      - [SealedBarrow,  OpenPlains, 1.3]
      - [BlightedField, OpenPlains, 1.3]
      - [SealedBarrow,  Downs,      1]
      - [ShallowPond,   OpenPlains, 1]

  Towers were built on rocky heights:
    table:
      - [candidate,        classes,     synergy]
      - [FallenWatchtower, RockyUpland, 1.3]
      - [FallenWatchtower, Downs,       1]
      - [WatchHill,        RockyUpland, 1]
