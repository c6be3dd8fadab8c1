# What a Location could yield. Noise decides where a vein lies, but only in ground that could hold one.
facts:
  waterReliability:
    group: resources
    description: How surely there is water to drink all year.
    on: land
    formula: 0.65 * waterAccess + 0.55 * moisture + 0.1 * naturalWetland + 0.08 * hillShare - 8
    fallback: 40

  fishPotential:
    group: resources
    description: Shallows, reefs and river mouths teem. Land shares the water beside it.
    formula: >-
      (1 - isLand) * (22 + 0.3 * shallowShare + 0.6 * reefOrRockCoverage + 0.25 * riverMouthInfluence + 10 * isLake)
      * (0.7 + 0.6 * noise("fish"))
      + isLand * (0.35 * riverSize + maxAround(0.25 * shallowShare + 0.15 * riverMouthInfluence + 25 * (1 - isLand)))
    fallback: 10

  foragePotential:
    group: resources
    description: Berries, nuts and roots, richest where wood meets field.
    on: land
    formula: >-
      (0.45 * fertility + 35 * peak(forestCoverage, 45, 55) + 0.2 * moisture + 0.15 * wetlandCoverage - 5)
      * (1 - corruption / 130)
    fallback: 40

  gamePotential:
    group: resources
    description: Herds on the plains and deer in the woods, away from roads.
    on: land
    formula: >-
      (0.5 * forestCoverage + 0.35 * plainsCoverage + 0.2 * hillCoverage + 0.15 * waterReliability + 0.2 * remoteness)
      * (0.7 + 0.6 * noise("game")) * (0.5 + warmth / 200) * (1 - corruption / 130)
    fallback: 35

  foodPotential:
    group: resources
    description: All that could be grown, gathered, hunted or caught.
    formula: >-
      isLand * (0.55 * fertility * (1 - corruption / 110) + 0.2 * foragePotential + 0.15 * gamePotential)
      + (0.9 - 0.7 * isLand) * fishPotential
    fallback: 40

  timberPotential:
    group: resources
    description: Standing wood. Cold forest grows thin.
    on: land
    formula: (0.75 * forestCoverage + 0.25 * naturalForest) * (0.65 + 0.4 * warmth / 100) * (1 - corruption / 200)
    fallback: 20

  herbPotential:
    group: resources
    description: Healing plants of damp meadows and hillsides.
    on: land
    formula: >-
      (0.35 * fertility + 30 * peak(moisture, 62, 40) + 0.15 * hillCoverage + 0.15 * wetlandCoverage)
      * (0.55 + 0.9 * noise("herbs")) * (1 - corruption / 120)
    fallback: 30

  clayPotential:
    group: resources
    description: Laid down by slow water on level ground.
    on: land
    formula: (0.45 * floodRisk + 0.22 * waterAccess + 18 * ramp(slopeAvg, 25, 3)) * (0.5 + 0.9 * noise("clay"))
    fallback: 20

  stonePotential:
    group: resources
    description: Rock at or near the surface.
    on: land
    formula: >-
      (10 + 0.9 * slopeAvg + 0.35 * roughness + 0.5 * naturalRock + 0.35 * hillShare)
      * (0.75 + 0.4 * noise("stone"))
    fallback: 20

  orePotential:
    group: resources
    description: Veins run in hills and mountains, and neighbours tend to share them.
    on: land
    formula: >-
      (12 + 62 * ramp(slopeAvg, 5, 32) + 0.2 * naturalRock)
      * (0.1 + 0.9 * noise("ore") + 0.7 * meanAround(noise("ore")))
    fallback: 15

  rareMineralPotential:
    group: resources
    description: Gems and rare metals, in a few of the highest ore fields.
    on: land
    formula: (orePotential + 0.4 * mountainShare) * pow(noise("gems"), 1.5)
    fallback: 5

  salvagePotential:
    group: resources
    description: What ruins, old roads and wrecks have left lying.
    formula: >-
      (0.55 * ancientness + 0.25 * routeImportance + 1.2 * ruinCoverage + 0.8 * reefOrRockCoverage)
      * (0.6 + 0.6 * noise("salvage"))
    fallback: 15

  ancientRelicPotential:
    group: resources
    description: Relics outlast looters in ancient, lonely places.
    formula: ancientness * (0.55 + 0.5 * remoteness / 100) * (0.6 + 0.8 * noise("relics"))
    fallback: 10

  resourceRichness:
    group: resources
    description: Its best resource, with a little for variety.
    formula: >-
      0.8 * max(foodPotential, timberPotential, herbPotential, stonePotential, orePotential, rareMineralPotential)
      + 0.05 * (gamePotential + clayPotential + salvagePotential)
    fallback: 30
