# Reasons to settle. None of them unlocks founding: only the start's Nexus does.
features:
  GoodFarmland:
    name: Good Farmland
    description: Deep, level loam that would feed a village from its first harvest.
    family: SettlementOpportunity
    rarity: common
    kinds: [land-inland, land-coastal]
    minScore: 0.50
    weights:
      fertility: 0.50
      plainsCoverage: 0.20
      waterReliability: 0.15
      settlementSuitability: 0.15
      floodRisk: -0.10
      corruption: -0.40
    synergyTags: [RiverFed]
    discoveryDifficulty: 10
    surveyDifficulty: 30
    interactionDifficulty: 35
    risk: 0.3 * floodRisk
