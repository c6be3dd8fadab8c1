# Food that can be taken today, with no field to clear. The start reserves one template tagged Food.
features:
  GrazingHerd:
    name: Grazing Herd
    description: Wild cattle that keep to one range, year upon year.
    family: Food
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.35
    weights:
      gamePotential: 0.45
      plainsCoverage: 0.35
      waterReliability: 0.20
      demonPressure: -0.30
      routeImportance: -0.10
    synergyTags: [Food, Prey]
    discoveryDifficulty: 15
    surveyDifficulty: 25
    interactionDifficulty: 35
    risk: 10 + 0.4 * predatorPressure

  ForagingGround:
    name: Foraging Ground
    description: "Berry thickets, hazel and roots: a living for anyone with a basket."
    family: Food
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.40
    weights:
      foragePotential: 0.70
      cover: 0.15
      waterReliability: 0.15
      corruption: -0.40
    synergyTags: [Food]
    discoveryDifficulty: 15
    surveyDifficulty: 15
    interactionDifficulty: 10
    risk: 0.3 * predatorPressure + 0.3 * corruption

  # Budgets of water templates count water Locations, which are few and large, so their rates are higher.
  FishingGround:
    name: Fishing Ground
    description: A bank where the shoals gather every season.
    family: Food
    rarity: common
    kinds: [water-coast, water-narrow, water-inland-lake]
    budget: 34
    minScore: 0.45
    weights:
      fishPotential: 0.65
      riverMouthInfluence: 0.20
      shoreAdjacency: 0.15
      corruption: -0.30
    discoveryDifficulty: 25
    surveyDifficulty: 25
    interactionDifficulty: 25
    risk: 0.5 * weatherDanger

  FishingCamp:
    name: Fishing Camp
    description: Drying racks and upturned boats above the tide line.
    family: Food
    rarity: common
    kinds: [land-coastal]
    minScore: 0.40
    weights:
      fishPotential: 0.55
      campSuitability: 0.30
      waterReliability: 0.15
      coastExposure: -0.15
      threat: -0.25
    conflictTags: [Camp]
    synergyTags: [Food]
    discoveryDifficulty: 15
    surveyDifficulty: 15
    interactionDifficulty: 15
    risk: 0.4 * weatherDanger
