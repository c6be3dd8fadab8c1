# Each table has the furthest that the pull reaches, one hop more, another Feature, and another candidate.
given:
  features: {near: {}}

cases:
  The old roads were guarded by towers:
    table:
      - [candidate,        near.template,      near.hops, synergy]
      - [FallenWatchtower, AncientRoadSegment, 2,         1.6]
      - [FallenWatchtower, AncientRoadSegment, 3,         1]
      - [FallenWatchtower, RoadTrace,          1,         1]
      - [OldShrine,        AncientRoadSegment, 1,         1]

  Tracks and blight gather around a great gate:
    table:
      - [candidate,     near.template, near.hops, synergy]
      - [DemonTracks,   DemonGate,     2,         1.5]
      - [BlightedField, DemonGate,     3,         1]
      - [DemonTracks,   LesserGate,    1,         1]
      - [BanditCamp,    DemonGate,     1,         1]

  Refugees halt at the edge of a great gate's blight:
    table:
      - [candidate,   near.template, near.hops, synergy]
      - [RefugeeCamp, DemonGate,     4,         1.8]
      - [RefugeeCamp, DemonGate,     5,         1]
      - [RefugeeCamp, LesserGate,    3,         1]
      - [CaravanCamp, DemonGate,     3,         1]

  Herds stay near good grazing:
    table:
      - [candidate,   near.template,  near.hops, synergy]
      - [GrazingHerd, GrazingGround,  2,         1.5]
      - [GrazingHerd, GrazingGround,  3,         1]
      - [GrazingHerd, WildGrainPatch, 1,         1]
      - [GameTrail,   GrazingGround,  1,         1]

  Fishers camp beside a fishing ground:
    table:
      - [candidate,    near.template, near.hops, synergy]
      - [FishingCamp,  FishingGround, 1,         1.4]
      - [FishingCamp,  FishingGround, 2,         1]
      - [FishingCamp,  ShallowPond,   1,         1]
      - [SmugglerCove, FishingGround, 1,         1]

  A mill race runs to a mill:
    table:
      - [candidate,   near.template, near.hops, synergy]
      - [OldMillRace, RuinedMill,    1,         1.8]
      - [OldMillRace, RuinedMill,    2,         1]
      - [OldMillRace, OldBridge,     1,         1]
      - [Ford,        RuinedMill,    1,         1]

  Forges stood near the mines that fed them:
    table:
      - [candidate,        near.template, near.hops, synergy]
      - [AncientForgeRuin, CollapsedMine, 2,         1.5]
      - [AncientForgeRuin, OreVein,       3,         1]
      - [AncientForgeRuin, QuarryFace,    1,         1]
      - [ArchiveRuin,      CollapsedMine, 1,         1]

  Wrecks lie inshore of reefs:
    table:
      - [candidate,  near.template, near.hops, synergy]
      - [StormWreck, ShallowReef,   1,         1.5]
      - [StormWreck, ShallowReef,   2,         1]
      - [StormWreck, FishingGround, 1,         1]
      - [OldPier,    ShallowReef,   1,         1]

  Bandits camp within reach of traffic:
    table:
      - [candidate,  near.template, near.hops, synergy]
      - [BanditCamp, MountainPass,  1,         1.3]
      - [BanditCamp, MountainPass,  2,         1]
      - [BanditCamp, GameTrail,     1,         1]
      - [DemonNest,  MountainPass,  1,         1]

  Predators follow their prey:
    table:
      - [candidate,     near.template, near.hops, synergy]
      - [PredatorTrail, GrazingHerd,   1,         1.3]
      - [PredatorTrail, GrazingHerd,   2,         1]
      - [PredatorTrail, CaravanCamp,   1,         1]
      - [BanditCamp,    GrazingHerd,   1,         1]

  Leyline anchors line up with other works of the old power:
    table:
      - [candidate,     near.template,  near.hops, synergy]
      - [LeylineAnchor, StandingStones, 0,         1]
      - [LeylineAnchor, StandingStones, 1,         1.3]
      - [LeylineAnchor, StandingStones, 2,         1.3]
      - [LeylineAnchor, StandingStones, 3,         1]
      - [LeylineAnchor, RuinedMill,     1,         1]
      - [WardRuin,      StandingStones, 1,         1]

  A Feature that was itself drawn to its place draws no other:
    given:
      candidate: PredatorTrail
      features: {near: {template: GrazingHerd, bySynergy: yes}}
    expect: {synergy: 1}

  Two of a kind pull no harder than one:
    given:
      candidate: BanditCamp
      features: {near: {template: RoadTrace}, CaravanCamp: {hops: 1}}
    expect: {synergy: 1.3}
