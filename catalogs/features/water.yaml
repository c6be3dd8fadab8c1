# Water too small to be a Location. Only templates tagged DrinkingWater can satisfy the start.
features:
  # A spring is worth finding where there is no river to drink from.
  HiddenSpring:
    name: Spring
    description: Groundwater that rises under reeds and moss, easily walked past.
    family: Water
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      campSuitability: 0.40
      moisture: 0.35
      fertility: 0.25
      riverSize: -0.40
      corruption: -0.30
    synergyTags: [DrinkingWater]
    discoveryDifficulty: 55
    surveyDifficulty: 30
    interactionDifficulty: 20
    risk: 0.5 * corruption

  PristineSpring:
    name: Pristine Spring
    description: Water so long in the rock that it keeps for months and cleans a wound.
    family: Water
    rarity: rare
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      stonePotential: 0.30
      moisture: 0.30
      remoteness: 0.25
      prominence: 0.15
      corruption: -0.10
    synergyTags: [DrinkingWater]
    discoveryDifficulty: 60
    surveyDifficulty: 35
    interactionDifficulty: 25
    risk: 0.9 * corruption

  SeasonalStream:
    name: Seasonal Stream
    description: A stony bed that runs from the thaw until midsummer.
    family: Water
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      plainsCoverage: 0.35
      moisture: 0.35
      visibility: 0.20
      slopeAvg: 0.10
      riverSize: -0.15
    synergyTags: [DrinkingWater, RiverFed]
    discoveryDifficulty: 15
    surveyDifficulty: 30
    interactionDifficulty: 15
    risk: 0.3 * floodRisk

  ShallowPond:
    name: Shallow Pond
    description: Rainwater held on a bed of clay.
    family: Water
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.40
    weights:
      moisture: 0.35
      plainsCoverage: 0.35
      clayPotential: 0.30
      slopeAvg: -0.40
      riverSize: -0.10
    synergyTags: [DrinkingWater]
    discoveryDifficulty: 15
    surveyDifficulty: 20
    interactionDifficulty: 15
    risk: 0.6 * corruption

  ReedPool:
    name: Reed Pool
    description: Standing water, loud with fowl and ringed with thatching reed. Not fit to drink.
    family: Water
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.35
    synergyTags: [RiverFed]
    weights:
      floodRisk: 0.40
      moisture: 0.25
      wetlandCoverage: 0.20
      waterAccess: 0.15
      slopeAvg: -0.30
    discoveryDifficulty: 20
    surveyDifficulty: 30
    interactionDifficulty: 25
    risk: 10 + 0.3 * floodRisk

  ShallowReef:
    name: Shallow Reef
    description: "Rock just under the swell: rich in shellfish, and death to a keel."
    family: Water
    rarity: uncommon
    kinds: [water-coast, water-narrow]
    budget: 32
    minScore: 0.25
    weights:
      reefOrRockCoverage: 0.50
      shallowWaterCoverage: 0.35
      coastExposure: 0.15
      riverMouthInfluence: -0.20
    discoveryDifficulty: 35
    surveyDifficulty: 45
    interactionDifficulty: 40
    risk: 25 + 0.5 * coastExposure
