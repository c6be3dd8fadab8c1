# Ways through, and what hinders them. Most follow routeImportance, so they line up along real routes.
features:
  # Close spacing lets traces be read as one road on the map.
  RoadTrace:
    name: Road Trace
    description: Ruts and a line of thorn where carts once went.
    family: Travel
    rarity: common
    kinds: [land-inland, land-coastal]
    preferredSpacing: 3
    minScore: 0.55
    weights:
      routeImportance: 0.45
      plainsCoverage: 0.20
      roadSuitability: 0.25
      wetlandCoverage: -0.20
      roughness: -0.15
    synergyTags: [Traffic]
    discoveryDifficulty: 20
    surveyDifficulty: 20
    interactionDifficulty: 30
    risk: 0.4 * banditPressure

  AncientRoadSegment:
    name: Ancient Road
    description: Fitted paving that runs on for days, now in the open and now under the turf.
    family: Travel
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    span: {shape: line, size: 5..9}
    count: [{oneIn: 45}]   # a count is placed early, while the way is still clear
    minSpacing: 3
    minScore: 0.6
    weights:
      ancientness: 0.50
      routeImportance: 0.40
      roadSuitability: 0.10
      floodRisk: -0.20
    synergyTags: [Traffic]
    discoveryDifficulty: 25
    surveyDifficulty: 35
    interactionDifficulty: 40
    risk: 0.4 * banditPressure

  Ford:
    name: Ford
    description: A gravel bar where the river runs no more than knee deep.
    family: Travel
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.40
    weights:
      routeImportance: 0.50
      riverSize: 0.30
      roadSuitability: 0.20
      wetlandCoverage: -0.20
      slopeAvg: -0.20
    conflictTags: [RiverCrossing]
    discoveryDifficulty: 20
    surveyDifficulty: 25
    interactionDifficulty: 25
    risk: 0.6 * riverCrossingDifficulty

  OldBridge:
    name: Old Bridge
    description: Stone piers that still stand, under a deck that may not.
    family: Travel
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      riverCrossingDifficulty: 0.40
      routeImportance: 0.35
      ancientness: 0.25
    conflictTags: [RiverCrossing]
    synergyTags: [Traffic]
    discoveryDifficulty: 10
    surveyDifficulty: 40
    interactionDifficulty: 55
    risk: 15 + 0.4 * riverCrossingDifficulty

  CaravanCamp:
    name: Caravan Camp
    description: Fire rings and a wagon circle, a day's haul from the last.
    family: Travel
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      caravanViability: 0.50
      campSuitability: 0.30
      routeImportance: 0.20
      threat: -0.20
    conflictTags: [Camp]
    synergyTags: [Traffic]
    discoveryDifficulty: 15
    surveyDifficulty: 15
    interactionDifficulty: 20
    risk: 0.5 * banditPressure

  MountainPass:
    name: Mountain Pass
    description: The one saddle in the range that a laden mule can cross.
    family: Travel
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.35
    weights:
      defensibility: 0.40
      routeImportance: 0.35
      chokepointScore: 0.15
      slopeAvg: 0.10
    synergyTags: [Traffic]
    discoveryDifficulty: 20
    surveyDifficulty: 40
    interactionDifficulty: 50
    risk: 15 + 0.7 * weatherDanger

  MarketCrossroads:
    name: Market Crossroads
    description: Where two roads meet, and traders still do at the quarter days.
    family: Travel
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.55
    weights:
      routeImportance: 0.50
      settlementSuitability: 0.30
      caravanViability: 0.20
      threat: -0.30
    synergyTags: [Traffic]
    discoveryDifficulty: 10
    surveyDifficulty: 20
    interactionDifficulty: 30
    risk: 0.4 * banditPressure

  OldBoundaryStones:
    name: Old Boundary Stones
    description: A line of carved markers between two realms that are both gone.
    family: Travel
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.52
    weights:
      ancientness: 0.45
      visibility: 0.25
      chokepointScore: 0.15
      riverSize: 0.15
      forestCoverage: -0.15
    discoveryDifficulty: 35
    surveyDifficulty: 35
    interactionDifficulty: 15

  WitchPath:
    name: Witch Path
    description: A track marked with knotted twigs, shorter than it has any right to be.
    family: Travel
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      cover: 0.50
      remoteness: 0.30
      herbPotential: 0.20
      routeImportance: -0.20
    conflictTags: [DeepWildernessOnly]
    discoveryDifficulty: 70
    surveyDifficulty: 55
    interactionDifficulty: 45
    risk: 20 + 0.6 * nightDanger

  CliffPath:
    name: Cliff Path
    description: A ledge above the surf, one traveller wide.
    family: Travel
    rarity: uncommon
    kinds: [land-coastal]
    minScore: 0.35
    weights:
      slopeAvg: 0.45
      coastExposure: 0.25
      prominence: 0.15
      routeImportance: 0.15
    discoveryDifficulty: 35
    surveyDifficulty: 30
    interactionDifficulty: 45
    risk: 20 + 0.5 * windExposure

  LandingBeach:
    name: Landing Beach
    description: Firm sand in the lee of a point, where a boat can be run ashore.
    family: Travel
    rarity: common
    kinds: [land-coastal]
    minScore: 0.45
    weights:
      roadSuitability: 0.55
      seaAdjacency: 0.25
      routeImportance: 0.20
      coastExposure: -0.10
      wetlandCoverage: -0.20
    discoveryDifficulty: 10
    surveyDifficulty: 20
    interactionDifficulty: 15
    risk: 0.4 * coastExposure

  FerryRoute:
    name: Ferry Route
    description: A short crossing between two old landings, which saves days on foot.
    family: Travel
    rarity: uncommon
    kinds: [water-narrow, water-coast, water-inland-lake]
    budget: 28
    minScore: 0.30
    weights:
      routeImportance: 0.45
      shoreAdjacency: 0.40
      chokepointScore: 0.15
      coastExposure: -0.25
    discoveryDifficulty: 20
    surveyDifficulty: 25
    interactionDifficulty: 35
    risk: 0.5 * weatherDanger

  # A hazard only matters where someone wants to pass, so traffic counts for it.
  SoftGround:
    name: Soft Ground
    description: Turf that bears a walker and swallows a wagon.
    family: Travel
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      floodRisk: 0.40
      moisture: 0.25
      wetlandCoverage: 0.20
      routeImportance: 0.15
      slopeAvg: -0.40
    synergyTags: [RiverFed]
    discoveryDifficulty: 40
    surveyDifficulty: 25
    interactionDifficulty: 45
    risk: 20 + 0.4 * floodRisk
