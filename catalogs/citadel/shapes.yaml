citadel:
  fallbackShape: ENGINEERED
  # Exactly eight shapes of six plots hold a 2x2 building, so the smallest sites can have no more.
  leastTemplates: 8

  # upkeepPerSlot and baselinePower are the sprawl tax. Without it the class with most plots would always be best.
  shapes:
    COMPACT:
      description: A dense near-square. It has the fewest plots and is the cheapest to run.
      multiplier: 0.85
      footprintCap: 5
      upkeepPerSlot: 0.8
      baselinePower: 0.1 * slots
      style: block
    TERRACED:
      description: Rows that step down a slope. The other classes are measured against it.
      multiplier: 1.00
      footprintCap: 5
      weight: 1.5
      upkeepPerSlot: 1
      baselinePower: 0.2 * slots
      style: steps
    LINEAR:
      description: A strip one plot wide, which never has room for a 2x2 building.
      multiplier: 1.10
      footprintCap: 4
      weight: 0.8
      upkeepPerSlot: 1
      baselinePower: 0.2 * slots
      style: strip
    IRREGULAR:
      description: Separate clusters, joined by links that must be cleared.
      multiplier: 1.15
      footprintCap: 5
      upkeepPerSlot: 1.05
      baselinePower: 0.25 * slots
      linkCost: 400
      style: clusters
    SPRAWLING:
      description: A hub with long arms. It has the most plots, and each costs more the further it spreads.
      multiplier: 1.30
      footprintCap: 5
      weight: 0.7
      upkeepPerSlot: 1.1 + 0.025 * slots
      baselinePower: (0.3 + 0.01 * slots) * slots
      style: branches
    ENGINEERED:
      description: Laid out to a symmetrical plan. Artificial worlds have it, and it is the fallback for all others.
      multiplier: 1.00
      footprintCap: 5
      weight: 0
      upkeepPerSlot: 1
      baselinePower: 0.2 * slots
      style: mirrored
