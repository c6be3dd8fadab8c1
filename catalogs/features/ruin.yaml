# What the old world left. Each stands where its builders had a reason to put it, so ancientness alone is never
# the whole score.
features:
  RuinedMill:
    name: Ruined Mill
    description: A roofless mill, with its stones and ironwork still in place.
    family: Ruin
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.55
    weights:
      fertility: 0.35
      ancientness: 0.35
      riverSize: 0.30
    synergyTags: [RiverFed]
    discoveryDifficulty: 20
    surveyDifficulty: 35
    interactionDifficulty: 45
    risk: 15 + 0.2 * threat

  OldMillRace:
    name: Old Mill Race
    description: A stone-lined channel, silted up, that could turn a wheel again.
    family: Ruin
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      waterReliability: 0.40
      ancientness: 0.35
      slopeAvg: 0.25
    discoveryDifficulty: 45
    surveyDifficulty: 30
    interactionDifficulty: 35
    risk: 0.3 * floodRisk

  StandingStones:
    name: Standing Stones
    description: A ring that was already old when the roads were laid.
    family: Ruin
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.56
    weights:
      ancientRelicPotential: 0.45
      visibility: 0.35
      windExposure: 0.20
      forestCoverage: -0.20
    synergyTags: [Ley]
    discoveryDifficulty: 10
    surveyDifficulty: 55
    interactionDifficulty: 40
    risk: 0.3 * nightDanger

  FallenWatchtower:
    name: Fallen Watchtower
    description: The stump of a signal tower, with its stair open to the weather.
    family: Ruin
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.56
    weights:
      ancientness: 0.30
      defensibility: 0.25
      routeImportance: 0.25
      visibility: 0.20
    discoveryDifficulty: 15
    surveyDifficulty: 30
    interactionDifficulty: 40
    risk: 20 + 0.3 * banditPressure

  # Damp destroys records, so the drier city wins.
  ArchiveRuin:
    name: Archive Ruin
    description: Vaults of tablets and charts beneath a fallen hall of record.
    family: Ruin
    rarity: exceptional
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    count: [{first: 1, chance: 0.5}]
    weights:
      ancientness: 0.55
      ancientRelicPotential: 0.45
      moisture: -0.15
      floodRisk: -0.20
    discoveryDifficulty: 55
    surveyDifficulty: 75
    interactionDifficulty: 65
    risk: 25 + 0.3 * threat

  AncientForgeRuin:
    name: Ancient Forge
    description: Slag heaps and cold furnaces, built for a heat that no smith now can raise.
    family: Ruin
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      orePotential: 0.40
      ancientness: 0.40
      timberPotential: 0.20
    discoveryDifficulty: 45
    surveyDifficulty: 60
    interactionDifficulty: 60
    risk: 30 + 0.2 * threat

  WardRuin:
    name: Ward Ruin
    description: A broken pylon of the shield's outer ring. It points to a Nexus, but is none.
    family: Ruin
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.40
    weights:
      ancientness: 0.45
      shieldSuppression: 0.30
      defensibility: 0.25
    synergyTags: [Ley]
    discoveryDifficulty: 40
    surveyDifficulty: 70
    interactionDifficulty: 70
    risk: 20 + 0.4 * demonPressure

  BuriedRuins:
    name: Buried Ruins
    description: Streets that show only as lines in the grass in a dry summer.
    family: Ruin
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.72
    weights:
      ancientness: 0.50
      salvagePotential: 0.30
      soilQuality: 0.20
      rockyCoverage: -0.20
    discoveryDifficulty: 65
    surveyDifficulty: 55
    interactionDifficulty: 55
    risk: 20 + 0.2 * threat

  BattlefieldRemnant:
    name: Old Battlefield
    description: Rust and bone under the turf, where an army tried to hold the road.
    family: Ruin
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      routeImportance: 0.30
      salvagePotential: 0.25
      chokepointScore: 0.15
      plainsCoverage: 0.15
      gateInfluence: 0.15
    discoveryDifficulty: 30
    surveyDifficulty: 40
    interactionDifficulty: 35
    risk: 15 + 0.5 * nightDanger

  SealedBarrow:
    name: Sealed Barrow
    description: A king's mound, with its door stone wedged from the outside.
    family: Ruin
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.40
    weights:
      ancientRelicPotential: 0.60
      remoteness: 0.20
      prominence: 0.20
      floodRisk: -0.30
    discoveryDifficulty: 35
    surveyDifficulty: 65
    interactionDifficulty: 70
    risk: 45 + 0.4 * nightDanger

  OldPier:
    name: Old Pier
    description: Weedy piles that march out to deep water.
    family: Ruin
    rarity: rare
    kinds: [land-coastal]
    minScore: 0.60
    weights:
      ancientness: 0.45
      routeImportance: 0.35
      fishPotential: 0.20
      coastExposure: -0.20
    discoveryDifficulty: 15
    surveyDifficulty: 30
    interactionDifficulty: 45
    risk: 15 + 0.3 * coastExposure

  StormWreck:
    name: Storm Wreck
    description: A hull thrown above the tide line, with its hold still shut.
    family: Ruin
    rarity: uncommon
    kinds: [land-coastal]
    minScore: 0.40
    weights:
      coastExposure: 0.50
      weatherDanger: 0.25
      salvagePotential: 0.25
    discoveryDifficulty: 20
    surveyDifficulty: 30
    interactionDifficulty: 35
    risk: 15 + 0.4 * weatherDanger

  SunkenRuin:
    name: Sunken Ruin
    description: Roofs and a bell tower, seen from a boat on a still day.
    family: Ruin
    rarity: rare
    kinds: [water-coast, water-narrow, water-inland-lake]
    budget: 16
    minScore: 0.50
    weights:
      ancientness: 0.50
      ancientRelicPotential: 0.25
      shallowShare: 0.25
    discoveryDifficulty: 65
    surveyDifficulty: 70
    interactionDifficulty: 75
    risk: 40 + 0.3 * weatherDanger
