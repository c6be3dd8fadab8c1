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
