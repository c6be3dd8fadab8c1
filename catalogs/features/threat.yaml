# Hostile presence. Each follows the pressure that names it, so the map's dangers can be read from its facts.
features:
  # Bandit pressure already comes from the roads around; the camp itself keeps off them.
  BanditCamp:
    name: Bandit Camp
    description: A stockade in the thickets, an hour from the road that feeds it.
    family: Threat
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.35
    weights:
      banditPressure: 0.55
      cover: 0.25
      defensibility: 0.20
      routeImportance: -0.15
      shieldSuppression: -0.20
    conflictTags: [Lair]
    discoveryDifficulty: 45
    surveyDifficulty: 40
    interactionDifficulty: 60
    risk: 35 + 0.6 * banditPressure

  AmbushSite:
    name: Ambush Site
    description: A bend where the road narrows, and felled trunks lie ready.
    family: Threat
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.40
    weights:
      banditPressure: 0.35
      routeImportance: 0.25
      chokepointScore: 0.20
      cover: 0.20
    discoveryDifficulty: 55
    surveyDifficulty: 35
    interactionDifficulty: 50
    risk: 30 + 0.6 * banditPressure

  AmbushGrass:
    name: Ambush Grass
    description: Grass taller than a rider's stirrup. Anything could be lying in it.
    family: Threat
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.48
    weights:
      plainsCoverage: 0.35
      baseThreat: 0.35
      fertility: 0.15
      moisture: 0.15
    synergyTags: [ForestEdgeLife]
    discoveryDifficulty: 40
    surveyDifficulty: 25
    interactionDifficulty: 30
    risk: 15 + 0.5 * baseThreat

  PredatorTrail:
    name: Predator Trail
    description: Prints, scat and gnawed bone along a pack's nightly round.
    family: Threat
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.42
    synergyTags: [ForestEdgeLife]
    weights:
      gamePotential: 0.40
      predatorPressure: 0.35
      cover: 0.15
      waterReliability: 0.10
      demonPressure: -0.15
    discoveryDifficulty: 40
    surveyDifficulty: 30
    interactionDifficulty: 50
    risk: 25 + 0.6 * predatorPressure

  # Nests can only stand around gates, so they need closer spacing than their rarity gives.
  DemonNest:
    name: Demon Nest
    description: A burrow of fused earth, where what came through a gate lies up by day.
    family: Threat
    rarity: rare
    kinds: [land-inland, land-coastal]
    minSpacing: 3
    weights:
      demonPressure: 0.50
      cover: 0.25
      corruption: 0.15
      roughness: 0.10
    conflictTags: [Lair]
    discoveryDifficulty: 40
    surveyDifficulty: 55
    interactionDifficulty: 80
    risk: 55 + 0.45 * demonPressure
    clues:
      spoor: {anyOf: [DemonTracks, BlackAshPatch], trail: 3, within: 1}

  DemonTracks:
    name: Demon Tracks
    description: Scorched prints, too far apart, that all lead back the same way.
    family: Threat
    rarity: common
    kinds: [land-inland, land-coastal]
    budget: 17
    weights:
      demonPressure: 0.45
      corruption: 0.25
      visibility: 0.10
      routeImportance: 0.10
    synergyTags: [GateSpawn]
    discoveryDifficulty: 25
    surveyDifficulty: 35
    interactionDifficulty: 40
    risk: 15 + 0.6 * demonPressure

  SmugglerCove:
    name: Smuggler Cove
    description: An inlet that cannot be seen from the sea or from the road.
    family: Threat
    rarity: rare
    kinds: [land-coastal]
    minScore: 0.35
    weights:
      banditPressure: 0.45
      cover: 0.35
      seaAdjacency: 0.20
      coastExposure: -0.10
    conflictTags: [Lair]
    discoveryDifficulty: 65
    surveyDifficulty: 40
    interactionDifficulty: 50
    risk: 30 + 0.5 * banditPressure

  DangerousCurrent:
    name: Dangerous Current
    description: A race that runs faster than a crew can row.
    family: Threat
    rarity: uncommon
    kinds: [water-narrow, water-coast, water-open]
    budget: 28
    minScore: 0.30
    weights:
      chokepointScore: 0.25
      coastExposure: 0.25
      reefOrRockCoverage: 0.20
      riverMouthInfluence: 0.15
      routeImportance: 0.15
    discoveryDifficulty: 45
    surveyDifficulty: 45
    interactionDifficulty: 60
    risk: 40 + 0.5 * weatherDanger
