# What is placed before everything else. The demon gates come between the zones and the start; they are templates, in
# catalogs/features/corruption.yaml.
story:
  zones:
    name: Shielded Zone
    budget: 2.5
    minProvinces: 3
    maxProvinces: 6
    minSpacing: 8   # room for a gate between two shields
    forEachStart: true
    # The old world shielded the land that it lived on. Some woodland counts too, since the start will need fuel.
    score: >-
      habitability + 0.3 * ancientness + 15 * ramp(naturalForest, 0, 20) + 20 * noise("shields") - 0.4 * edgeNearness

  start:
    # Near the heart of a shield, on land worth settling, and if possible with shielded land on every side.
    # The map's edge is a last resort.
    score: >-
      settlementSuitability + (30 + 0.2 * shieldCoverage) * ramp(heartHops, 5, 0)
      + 6 * min(shieldDepth, 3) + 10 * ramp(timberPotential, 0, 25) - 1.5 * edgeNearness

    # The rules are in rules/start.
    conditions:
      shielded: {description: It lies under an ancient shield.}
      low-taint: {description: Its ground is clean.}
      few-demons: {description: Demons are weak or absent in it and next to it.}
      water: {description: There is drinking water within two hops.}
      food: {description: There is food in it or next to it.}
      shelter-and-fire: {description: It has shelter and something to burn.}
      room-to-expand: {description: At least two of its neighbours could be claimed.}
      mystery: {description: A hint of something strange can be seen from the first day.}
      no-lethal-gate: {description: No gate is near enough to overrun it.}
      nexus: {description: It holds a dormant or damaged Nexus.}

    reserves:
      nexus: {anyOf: [DormantNexus, DamagedWardheart], discovery: Hidden}
      clue: {anyOf: [OvergrownRuin], discovery: Hinted}
      shelter: {anyOf: [HiddenCopse, WindbreakCopse, LoneHill, EarthenRise, CaveMouth]}
      food: {anyOf: [WildGrainPatch, ForagingGround, GrazingHerd, FishingCamp], within: 1}
      water: {anyOf: [HiddenSpring, SeasonalStream, ShallowPond], within: 2}

    # Several starts are tied to their shields, so their land is less even than where they may stand anywhere.
    fairness:
      land: {per: share, locations: land, tolerance: 0.25}
