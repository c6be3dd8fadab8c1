# The gates and what seeps from them. Their thresholds make rings: fissures and ash at the centre, then dead
# fields and woods, and at the rim the first spoiled crops and streams. None has a minScore: the
# rings are narrow, and any place in one will do.
features:
  # A source is placed before any taint exists, so it can weigh only what the land was like before.
  # Each clue lists several templates, so that no one of them is indispensable.
  DemonGate:
    name: Demon Gate
    description: A standing tear in the world, as tall as a keep. The land dies for days around it.
    family: Corruption
    rarity: exceptional
    kinds: [land-inland, land-coastal]
    placedBy: source
    minSpacing: 10
    preferredSpacing: 16
    maxPerRegion: 2
    count: [{oneIn: 110..500, least: 1}]   # the seed picks how hard the world is pressed
    weights:
      ancientRelicPotential: 0.40
      remoteness: 0.30
      ancientness: 0.20
      prominence: 0.10
      seaAdjacency: -0.40
      edgeNearness: -0.40
    conflictTags: [DemonPortal, SevereTaintSource]
    discoveryDifficulty: 10
    surveyDifficulty: 70
    interactionDifficulty: 100
    risk: 100
    influence: {strength: 100, reach: 6}
    clues:
      warning: {anyOf: [DemonTracks, MinorFissure], within: 2}
      scar: {anyOf: [BlackAshPatch, BlightedField, DeadGrove], within: 1}

  LesserGate:
    name: Lesser Gate
    description: A doorway's worth of darkness, which lets through a few at a time.
    family: Corruption
    rarity: rare
    kinds: [land-inland, land-coastal]
    placedBy: source
    minSpacing: 7
    preferredSpacing: 12
    maxPerRegion: 2
    count: [{oneIn: 60..330}]
    weights:
      remoteness: 0.35
      ancientRelicPotential: 0.30
      roughness: 0.20
      naturalForest: 0.15
      seaAdjacency: -0.30
      edgeNearness: -0.30
    conflictTags: [DemonPortal, SevereTaintSource]
    discoveryDifficulty: 30
    surveyDifficulty: 60
    interactionDifficulty: 90
    risk: 85
    influence: {strength: 70, reach: 4}
    clues:
      warning: {anyOf: [DemonTracks, MinorFissure], within: 2}

  DemonFissure:
    name: Demon Fissure
    description: A glowing chasm, one bad season short of becoming a gate.
    family: Corruption
    rarity: rare
    kinds: [land-inland, land-coastal]
    minSpacing: 4
    weights:
      corruption: 0.50
      demonPressure: 0.25
      roughness: 0.25
    conflictTags: [SevereTaintSource, Rift]
    discoveryDifficulty: 25
    surveyDifficulty: 60
    interactionDifficulty: 80
    risk: 50 + 0.45 * corruption

  # It weighs where the taint is heading, so fissures mark the advancing edge.
  MinorFissure:
    name: Minor Fissure
    description: A warm crack, a hand wide, that is a little longer every month.
    family: Corruption
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    weights:
      taintGrowth: 0.55
      corruption: 0.25
      stonePotential: 0.20
    conflictTags: [Rift]
    discoveryDifficulty: 45
    surveyDifficulty: 45
    interactionDifficulty: 55
    risk: 25 + 0.5 * corruption

  BlackAshPatch:
    name: Black Ash
    description: Ground burnt without fire, where the rain does not soak in.
    family: Corruption
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minSpacing: 2
    weights:
      corruption: 0.55
      corruptedCoverage: 0.25
      barrenCoverage: 0.20
      moisture: -0.15
    discoveryDifficulty: 15
    surveyDifficulty: 35
    interactionDifficulty: 45
    risk: 20 + 0.5 * corruption

  BlightedField:
    name: Blighted Field
    description: Grey grass that crumbles underfoot, from one horizon to the other.
    family: Corruption
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minSpacing: 2
    weights:
      corruption: 0.45
      naturalOpen: 0.35
      corruptedCoverage: 0.20
    synergyTags: [GateSpawn]
    discoveryDifficulty: 10
    surveyDifficulty: 35
    interactionDifficulty: 55
    risk: 20 + 0.5 * corruption

  BlightedCrop:
    name: Blighted Crop
    description: Grain that ripens black. It looks like a harvest until it is eaten.
    family: Corruption
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    weights:
      fertility: 0.45
      taintGrowth: 0.30
      naturalOpen: 0.25
    discoveryDifficulty: 25
    surveyDifficulty: 35
    interactionDifficulty: 40
    risk: 10 + 0.5 * corruption

  DeadGrove:
    name: Dead Grove
    description: Barkless trees, still standing, in which nothing sings.
    family: Corruption
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    minSpacing: 2
    weights:
      corruption: 0.50
      naturalForest: 0.50
    discoveryDifficulty: 15
    surveyDifficulty: 35
    interactionDifficulty: 50
    risk: 20 + 0.5 * nightDanger

  TaintedRunoff:
    name: Tainted Runoff
    description: An oily thread in the water, which carries the taint beyond its source.
    family: Corruption
    rarity: uncommon
    kinds: [land-inland, land-coastal]
    synergyTags: [RiverFed]
    weights:
      taintGrowth: 0.35
      waterAccess: 0.35
      floodRisk: 0.15
      corruption: 0.15
    discoveryDifficulty: 35
    surveyDifficulty: 40
    interactionDifficulty: 50
    risk: 15 + 0.5 * corruption

  CorruptedLeylineTrace:
    name: Corrupted Leyline
    description: A buried line of the old power, which now feeds a gate instead of a ward.
    family: Corruption
    rarity: rare
    kinds: [land-inland, land-coastal]
    weights:
      ancientness: 0.45
      gateInfluence: 0.35
      ancientRelicPotential: 0.20
    discoveryDifficulty: 60
    surveyDifficulty: 70
    interactionDifficulty: 75
    risk: 30 + 0.5 * corruption
