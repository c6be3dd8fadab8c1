# Woods worth a name. Two belong to the forest's heart and two to its edge.
features:
  ForestStand:
    name: Timber Stand
    description: Straight, tall trunks, close enough to a track or a river to be hauled out.
    family: Forest
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      timberPotential: 0.70
      roadSuitability: 0.20
      riverSize: 0.10
      corruption: -0.30
    discoveryDifficulty: 10
    surveyDifficulty: 20
    interactionDifficulty: 25
    risk: 0.3 * predatorPressure

  OldGrowthGrove:
    name: Old-Growth Grove
    description: Trees older than the shields, which no axe has touched.
    family: Forest
    rarity: rare
    kinds: [land-inland, land-coastal]
    span: {shape: cluster, size: 2..5}
    budget: 3
    minScore: 0.50
    weights:
      forestCoverage: 0.45
      remoteness: 0.35
      timberPotential: 0.20
      routeImportance: -0.30
      corruption: -0.30
    conflictTags: [DeepWildernessOnly]
    discoveryDifficulty: 40
    surveyDifficulty: 45
    interactionDifficulty: 45
    risk: 0.6 * predatorPressure

  GameTrail:
    name: Game Trail
    description: The path that deer tread between their cover and their grazing.
    family: Forest
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.35
    preferredSpacing: 3
    weights:
      gamePotential: 0.50
      waterReliability: 0.25
      forestCoverage: 0.15
      plainsCoverage: 0.10
      threat: -0.10
    synergyTags: [ForestEdgeLife, Prey]
    discoveryDifficulty: 30
    surveyDifficulty: 20
    interactionDifficulty: 25
    risk: 0.5 * predatorPressure

  HiddenCopse:
    name: Hidden Copse
    description: A wooded hollow that cannot be seen until one stands in it.
    family: Forest
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.30
    weights:
      cover: 0.35
      campSuitability: 0.35
      roughness: 0.15
      remoteness: 0.15
      corruption: -0.30
    synergyTags: [ForestEdgeLife, Shelter]
    discoveryDifficulty: 50
    surveyDifficulty: 20
    interactionDifficulty: 15
    risk: 0.2 * nightDanger
