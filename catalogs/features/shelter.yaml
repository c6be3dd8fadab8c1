# Ground that protects a camp, or fails to. Between them, EarthenRise and CaveMouth cover every slope, so the
# start's shelter can be found on any relief.
features:
  LoneHill:
    name: Lone Hill
    description: One steep knoll in level country, with a dry hollow on its lee side.
    family: Shelter
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.40
    weights:
      prominence: 0.40
      plainsCoverage: 0.30
      visibility: 0.15
      defensibility: 0.15
      mountainCoverage: -0.40
    synergyTags: [Shelter]
    discoveryDifficulty: 5
    surveyDifficulty: 15
    interactionDifficulty: 20
    risk: 0.2 * windExposure

  WindbreakCopse:
    name: Windbreak Copse
    description: "A belt of bent pines: the only calm, and the only firewood, for miles."
    family: Shelter
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      windExposure: 0.45
      plainsCoverage: 0.35
      campSuitability: 0.20
      corruption: -0.30
    synergyTags: [Shelter]
    discoveryDifficulty: 10
    surveyDifficulty: 10
    interactionDifficulty: 10
    risk: 0.2 * nightDanger

  EarthenRise:
    name: Earthen Rise
    description: A bank of dry ground, perhaps an old rampart, above the reach of floods.
    family: Shelter
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.40
    weights:
      floodRisk: 0.35
      ancientness: 0.25
      campSuitability: 0.20
      plainsCoverage: 0.20
      slopeAvg: -0.30
    synergyTags: [Shelter]
    discoveryDifficulty: 20
    surveyDifficulty: 20
    interactionDifficulty: 20
    risk: 0.15 * nightDanger

  # It has no Shelter tag: it is the lack of shelter, and must never satisfy the start.
  ExposedApproach:
    name: Exposed Approach
    description: A bare mile that cannot be crossed unseen.
    family: Shelter
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      visibility: 0.35
      windExposure: 0.25
      routeImportance: 0.25
      threat: 0.15
      cover: -0.40
    discoveryDifficulty: 15
    surveyDifficulty: 20
    interactionDifficulty: 35
    risk: 15 + 0.5 * threat

  CaveMouth:
    name: Cave Mouth
    description: A dry overhang, and behind it a draught from somewhere deep.
    family: Shelter
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.52
    weights:
      stonePotential: 0.45
      roughness: 0.30
      moisture: 0.15
      remoteness: 0.10
    synergyTags: [Shelter]
    discoveryDifficulty: 45
    surveyDifficulty: 60
    interactionDifficulty: 55
    risk: 20 + 0.5 * nightDanger
