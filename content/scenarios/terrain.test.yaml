# What each kind of terrain should be able to hold, over the same twenty worlds as in worlds.test.yaml.
worlds:
  Fertile wooded plains on a route more often than not hold grain, game or a road:
    seeds: 1..20
    pooled: yes
    where:
      classes: WoodedPlains
      facts: {plainsCoverage: 42..62, forestCoverage: 26..46, fertility: 62.., routeImportance: 45.., slopeAvg: ..15, corruption: ..10}
    of: {features: [WildGrainPatch, GameTrail, RoadTrace]}
    expect: {locations: 100.., occupied: 55%.., eachTemplate: 10..}

  Open plains have water and barrows: &pooled
    seeds: 1..20
    pooled: yes
    expect: {eachTemplate: 1..}
    where: {classes: OpenPlains}
    of: {features: [HiddenSpring, ReedPool, SealedBarrow]}

  Plains:
    <<: *pooled
    where: {classes: [OpenPlains, WoodedPlains]}
    of:
      features: [WildGrainPatch, GrazingHerd, GoodFarmland, ForagingGround, HerbMeadow, SeasonalStream, ShallowPond,
        ReedPool, HiddenSpring, RoadTrace, CaravanCamp, MarketCrossroads, OldBoundaryStones, LoneHill,
        WindbreakCopse, EarthenRise, ExposedApproach, AmbushGrass, PredatorTrail, BanditCamp, DemonTracks,
        BlightedField, StandingStones, BattlefieldRemnant, BuriedRuins, AncientRoadSegment, FallenWatchtower,
        SealedBarrow]

  Deep Forest:
    <<: *pooled
    where: {classes: DeepForest}
    of:
      features: [ForestStand, GameTrail, HiddenCopse, OldShrine, AmbushSite, WitchPath]

  Rocky Upland:
    <<: *pooled
    where: {classes: RockyUpland}
    of:
      features: [OreVein, QuarryFace, CollapsedMine, WatchHill, CaveMouth, FallenWatchtower]

  River Meadow:
    <<: *pooled
    where: {classes: RiverMeadow}
    of:
      features: [SeasonalStream, ReedPool, GoodFarmland, OldMillRace, SoftGround, TaintedRunoff]

  Blighted Field:
    <<: *pooled
    where: {classes: BlightedField}
    of:
      features: [BlackAshPatch, DemonTracks, BlightedCrop, MinorFissure, DeadGrove]

  The coast:
    <<: *pooled
    where: {kinds: land-coastal}
    of:
      features: [FishingCamp, LandingBeach, CliffPath, OldPier, SmugglerCove, StormWreck]

  Inshore water and lakes:
    <<: *pooled
    where: {kinds: [water-coast, water-inland-lake]}
    of:
      features: [FishingGround, ShallowReef, FerryRoute, LakeIsland, SunkenRuin, DangerousCurrent]
