# Open land that yields without being dug. All of it thins out as the taint rises.
features:
  WildGrainPatch:
    name: Wild Grain
    description: Self-sown barley and rye, gone wild from fields that nobody remembers.
    family: NaturalResource
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    preferredSpacing: 3
    weights:
      plainsCoverage: 0.30
      fertility: 0.45
      moisture: 0.15
      forestCoverage: -0.10
      corruption: -0.25
    synergyTags: [Food]
    discoveryDifficulty: 20
    surveyDifficulty: 20
    interactionDifficulty: 15
    risk: 0.3 * corruption

  HerbMeadow:
    name: Herb Meadow
    description: Yarrow, feverfew and woundwort, thick enough to stock a healer for a year.
    family: NaturalResource
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      herbPotential: 0.70
      fertility: 0.20
      moisture: 0.10
      corruption: -0.30
    discoveryDifficulty: 35
    surveyDifficulty: 40
    interactionDifficulty: 20
    risk: 0.3 * corruption

  # Fertility is left out on purpose: the best soil should go to farmland, and pasture take the rest.
  GrazingGround:
    name: Grazing Ground
    description: Sweet grass with water in reach, fit to carry flocks through the summer.
    family: NaturalResource
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      plainsCoverage: 0.45
      waterReliability: 0.25
      visibility: 0.20
      hillCoverage: 0.10
      wetlandCoverage: -0.20
      corruption: -0.30
    discoveryDifficulty: 10
    surveyDifficulty: 20
    interactionDifficulty: 20
    risk: 0.4 * predatorPressure
