# What it would take to hold a Location, and what holding it would be worth.
facts:
  shieldCoverage:
    group: control
    description: 100 inside a Shielded Zone, else 0.
    unit: "%"
    measure: zone.cover

  shieldHops:
    group: control
    description: Hops to the nearest Shielded Zone. 0 inside one.
    unit: hops
    max: 99
    measure: zone.hops
    fallback: 99

  shieldDepth:
    group: control
    description: "Hops from inside a Shielded Zone to the world outside: 1 at the rim, 0 outside."
    unit: hops
    max: 99
    measure: zone.depth

  heartHops:
    group: control
    description: Hops to the heart of the nearest Shielded Zone.
    unit: hops
    max: 99
    measure: zone.heartHops
    fallback: 99

  nexusCoverage:
    group: control
    description: How strongly the Nexus at the heart of a zone reaches it.
    formula: (60 + 0.4 * shieldCoverage) * ramp(heartHops + 2 * noise("ley"), 6, 1)

  claimability:
    group: control
    description: How easily it could be claimed and kept.
    on: land
    formula: >-
      95 + 0.2 * shieldSuppression - 0.55 * threat - 0.3 * corruption
      - 0.25 * travelDifficulty - 0.1 * remoteness
    fallback: 60

  settlementSuitability:
    group: control
    description: How well a town would do.
    on: land
    formula: >-
      habitability + 0.12 * routeImportance + 0.1 * defensibility + 0.05 * shieldSuppression
      - 0.2 * threat - 0.4 * corruption
    fallback: 40

  outpostSuitability:
    group: control
    description: How much a small garrison would gain by standing here.
    on: land
    formula: >-
      0.45 * defensibility + 0.2 * visibility + 0.25 * max(routeImportance, chokepointScore)
      + 0.2 * resourceRichness + 0.1 * waterReliability - 0.2 * corruption
    fallback: 35

  districtSuitability:
    group: control
    description: How well it would serve a town next door.
    on: land
    formula: >-
      0.45 * maxAround(settlementSuitability) + 0.35 * resourceRichness + 0.25 * roadSuitability
      - 0.25 * threat
    fallback: 40
