# What can be dug. Ore and stone follow relief, and clay follows slow water.
features:
  OreVein:
    name: Ore Vein
    description: A seam of iron or copper that stains the rock where it surfaces.
    family: Mineral
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.52
    preferredSpacing: 3
    weights:
      orePotential: 0.70
      stonePotential: 0.15
      rareMineralPotential: 0.15
      wetlandCoverage: -0.20
    synergyTags: [OreSeam]
    discoveryDifficulty: 50
    surveyDifficulty: 50
    interactionDifficulty: 45
    risk: 10 + 0.2 * slopeAvg

  # Stone is heavy, so a face by a road is worth more than a better one in the peaks.
  QuarryFace:
    name: Quarry Face
    description: Sound stone, bedded so that it splits into blocks.
    family: Mineral
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.45
    weights:
      stonePotential: 0.55
      routeImportance: 0.25
      roadSuitability: 0.20
      forestCoverage: -0.10
    discoveryDifficulty: 15
    surveyDifficulty: 25
    interactionDifficulty: 40
    risk: 10 + 0.3 * slopeAvg

  ClayBank:
    name: Clay Bank
    description: Blue clay, laid bare where the water has cut its bank.
    family: Mineral
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      clayPotential: 0.75
      waterAccess: 0.25
      rockyCoverage: -0.20
    discoveryDifficulty: 25
    surveyDifficulty: 25
    interactionDifficulty: 20
    risk: 0.2 * floodRisk

  CollapsedMine:
    name: Collapsed Mine
    description: Spoil heaps and a fallen adit. The miners left before the ore ran out.
    family: Mineral
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minScore: 0.52
    weights:
      orePotential: 0.45
      ancientness: 0.35
      salvagePotential: 0.20
    synergyTags: [OreSeam]
    discoveryDifficulty: 45
    surveyDifficulty: 55
    interactionDifficulty: 65
    risk: 40 + 0.3 * threat

  LargeMineSite:
    name: Rich Ore Body
    description: Ore enough to keep a town of miners for generations.
    family: Mineral
    rarity: exceptional
    kinds: [land-inland, land-coastal]
    minScore: 0.90
    weights:
      orePotential: 0.60
      rareMineralPotential: 0.25
      stonePotential: 0.15
      floodRisk: -0.20
    discoveryDifficulty: 55
    surveyDifficulty: 70
    interactionDifficulty: 75
    risk: 25 + 0.3 * slopeAvg
