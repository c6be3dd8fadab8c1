# Danger. Demon gates spread it and Shielded Zones hold it back; beasts, bandits and weather follow the land.
facts:
  gateInfluence:
    group: pressure
    description: "The reach of demon gates: 100 on a great gate, fading with each hop."
    measure: source.influence

  gateHops:
    group: pressure
    description: Hops to the nearest demon gate.
    unit: hops
    max: 99
    measure: source.hops
    fallback: 99

  # The two facts above are secret. What players see reads them only through noise, which blurs them by a hop or two.
  gateShadow:
    group: pressure
    description: "How heavily a gate's presence is felt: its influence, give or take."
    formula: gateInfluence + ramp(gateInfluence, 0, 15) * 24 * (noise("shadow") - 0.5)

  shieldSuppression:
    group: pressure
    description: "How much pressure the shield turns away: most at depth, a little just outside."
    formula: >-
      shieldCoverage * (0.72 + 0.08 * min(shieldDepth, 3))
      + (100 - shieldCoverage) * 0.45 * ramp(shieldHops, 3, 0)

  corruption:
    group: pressure
    description: The taint in its soil and water. Wet ground holds more.
    formula: >-
      (gateShadow * (0.75 + 0.25 * noise("taint") + 0.001 * moisture) + 8 * ramp(gateHops + 4 * noise("strays"), 14, 6))
      * (1 - shieldSuppression / 100)

  demonPressure:
    group: pressure
    description: How often demons pass. They range along roads.
    formula: >-
      (gateShadow * (0.72 + 0.002 * routeImportance) + 12 * ramp(gateHops + 4 * noise("strays"), 16, 5))
      * (1 - shieldSuppression / 100)

  taintGrowth:
    group: pressure
    description: How fast the taint would spread here from worse ground nearby.
    formula: >-
      (0.5 * gateShadow + 1.2 * max(maxAround(corruption) - corruption, 0))
      * (0.8 + 0.004 * moisture) * (1 - shieldSuppression / 100)

  predatorPressure:
    group: pressure
    description: Wolves and bears follow game, cover and solitude.
    on: land
    formula: >-
      (0.45 * gamePotential + 0.3 * cover + 0.3 * remoteness - 5)
      * (0.7 + 0.6 * noise("predators")) * (1 - shieldSuppression / 250)
    fallback: 15

  banditPressure:
    group: pressure
    description: Robbers want traffic, a place to hide and no one to stop them.
    formula: >-
      maxAround(routeImportance) * (0.4 + 0.006 * cover + 0.003 * chokepointScore)
      * (0.55 + 0.9 * noise("bandits")) * (1 - shieldSuppression / 180) * (1 - demonPressure / 150)
    fallback: 10

  weatherDanger:
    group: pressure
    description: Storm, frost, heat and flood.
    formula: >-
      0.55 * windExposure + 45 * ramp(temperature, 4, -10) + 40 * ramp(temperature, 22, 34)
      + 0.2 * floodRisk + 0.2 * mountainShare - 5
    fallback: 15

  baseThreat:
    group: pressure
    description: The danger that it would hold with no demons in the world.
    formula: 0.7 * max(predatorPressure, banditPressure) + 0.2 * weatherDanger
    fallback: 12

  threat:
    group: pressure
    description: All of its danger in one number.
    formula: max(baseThreat, demonPressure) + 0.2 * min(baseThreat, demonPressure) + 0.15 * corruption
    fallback: 12

  nightDanger:
    group: pressure
    description: What hunts after dark.
    formula: 0.8 * demonPressure + 0.5 * predatorPressure + 0.2 * banditPressure + 0.15 * corruption
    fallback: 15
