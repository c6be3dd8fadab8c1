cases:
  Great gates form a front against the shields:
    table:
      - [candidate,  shieldHops, bias]
      - [DemonGate,  7,          1.4]
      - [DemonGate,  8,          1]
      - [LesserGate, 7,          1]

  Leyline anchors mark the hearts of the other shields:
    table:
      - [candidate,     heartHops, startHops, bias]
      - [LeylineAnchor, 1,         4,         1.5]
      - [LeylineAnchor, 2,         4,         1]
      - [LeylineAnchor, 1,         3,         1]
      - [OldShrine,     1,         4,         1]

  Ancient roads lead out from the shields:
    table:
      - [candidate,          shieldHops, bias]
      - [AncientRoadSegment, 2,          1.25]
      - [AncientRoadSegment, 3,          1]
      - [RoadTrace,          2,          1]

  A ward ruin lies within an early journey of the start:
    table:
      - [candidate,   startHops, bias]
      - [WardRuin,    4,         1.6]
      - [WardRuin,    5,         1]
      - [ArchiveRuin, 4,         1]

  A young settlement finds timber, stone and clay close by:
    table:
      - [candidate,   startHops, bias]
      - [ForestStand, 3,         1.4]
      - [QuarryFace,  3,         1.4]
      - [ClayBank,    3,         1.4]
      - [ClayBank,    4,         1]
      - [OreVein,     3,         1]

  Threats keep back from the start's first days:
    table:
      - [candidate,   startHops, bias]
      - [BanditCamp,  1,         0.3]
      - [BanditCamp,  2,         1]
      - [CaravanCamp, 1,         1]
