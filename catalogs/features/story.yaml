# Features that exist because of the story, and never by their own score alone.
features:
  # It stands only where a rule favours it for a Feature nearby, which only a DemonGate does.
  RefugeeCamp:
    name: Refugee Camp
    description: Those who fled a gate, and had the strength to get this far.
    family: Story
    rarity: rare
    kinds: [land-inland, land-coastal]
    placedBy: synergy
    minSpacing: 4
    weights:
      campSuitability: 0.45
      routeImportance: 0.30
      waterReliability: 0.25
      corruption: -0.20
    conflictTags: [Camp]
    discoveryDifficulty: 15
    surveyDifficulty: 20
    interactionDifficulty: 40
    risk: 15 + 0.5 * demonPressure

  OvergrownRuin:
    name: Overgrown Ruin
    description: Walls under ivy, laid out around something that is not a hall. The way to the Nexus begins here.
    family: Story
    rarity: exceptional
    kinds: [land-inland, land-coastal]
    placedBy: reservation
    minSpacing: 4   # as near as two starts may be
    defaultDiscoveryState: Hinted
    weights:
      nexusCoverage: 0.60
      ancientness: 0.40
    synergyTags: [Mystery]
    discoveryDifficulty: 15
    surveyDifficulty: 30
    interactionDifficulty: 30
    risk: 10
