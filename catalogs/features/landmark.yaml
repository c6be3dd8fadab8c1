# Places that people steer by and tell of.
features:
  OldShrine:
    name: Old Shrine
    description: A mossy altar, on which someone still leaves bread.
    family: Landmark
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      cover: 0.40
      ancientRelicPotential: 0.30
      waterReliability: 0.30
      corruption: -0.30
    synergyTags: [Ley]
    discoveryDifficulty: 35
    surveyDifficulty: 40
    interactionDifficulty: 30
    risk: 0.2 * nightDanger

  WatchHill:
    name: Watch Hill
    description: A bald summit with a view over three days' march.
    family: Landmark
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.68
    weights:
      prominence: 0.40
      visibility: 0.30
      outpostSuitability: 0.30
      mountainCoverage: -0.25
    discoveryDifficulty: 5
    surveyDifficulty: 15
    interactionDifficulty: 25
    risk: 0.3 * windExposure

  # Only lakes qualify, and many worlds have few, so the rate is generous and the spacing close.
  LakeIsland:
    name: Lake Island
    description: A wooded holm, out of reach of anything that will not swim.
    family: Landmark
    rarity: uncommon
    kinds: [water-inland-lake]
    budget: 20
    minSpacing: 2
    minScore: 0.30
    weights:
      reefOrRockCoverage: 0.40
      shoreAdjacency: 0.30
      ancientness: 0.30
    discoveryDifficulty: 10
    surveyDifficulty: 35
    interactionDifficulty: 35
    risk: 0.2 * weatherDanger
