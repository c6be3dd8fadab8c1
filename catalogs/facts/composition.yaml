# What a Location is made of. The coverages of each surface sum to 100: each takes its part of what those before it
# have left, and the last one takes the rest.
facts:
  tinyWaterCoverage:
    group: composition
    description: Ponds, streams and rivers too small to be a Location.
    unit: "%"
    on: land
    coverage: true
    formula: min(45, pondShare + min(riverLength, 150) * (0.025 + 0.0006 * riverSize) + 0.08 * naturalWetland)

  ruinCoverage:
    group: composition
    description: Old walls, roads and rubble.
    unit: "%"
    on: land
    coverage: true
    formula: (100 - tinyWaterCoverage) * 0.18 * ramp(ancientness, 50, 100)

  corruptedCoverage:
    group: composition
    description: Ground that the taint has killed.
    unit: "%"
    on: land
    coverage: true
    formula: (100 - tinyWaterCoverage - ruinCoverage) * 0.65 * ramp(corruption, 38, 100)

  wildGround:
    group: composition
    description: What water, ruins and blight leave to nature.
    unit: "%"
    on: land
    formula: 100 - tinyWaterCoverage - ruinCoverage - corruptedCoverage
    fallback: 100

  mountainCoverage:
    group: composition
    description: Peaks and high slopes.
    unit: "%"
    on: land
    coverage: true
    formula: wildGround * 0.85 * mountainShare / 100

  hillCoverage:
    group: composition
    description: Hillsides. Where they are wooded, half counts as forest.
    unit: "%"
    on: land
    coverage: true
    formula: wildGround * hillShare / 100 * (0.9 - 0.4 * naturalForest / 100)

  lowGround:
    group: composition
    description: What mountains and hills leave of that, to be shared out by its natural cover.
    unit: "%"
    on: land
    formula: wildGround - mountainCoverage - hillCoverage
    fallback: 100

  forestCoverage:
    group: composition
    description: Woodland.
    unit: "%"
    on: land
    coverage: true
    formula: lowGround * naturalForest / 100
    fallback: 10

  wetlandCoverage:
    group: composition
    description: Bog, fen and swamp.
    unit: "%"
    on: land
    coverage: true
    formula: lowGround * naturalWetland / 100

  rockyCoverage:
    group: composition
    description: Bare stone and scree.
    unit: "%"
    on: land
    coverage: true
    formula: lowGround * naturalRock / 100

  barrenCoverage:
    group: composition
    description: Sand, ice and waste.
    unit: "%"
    on: land
    coverage: true
    formula: lowGround * naturalBarren / 100

  plainsCoverage:
    group: composition
    description: Open, level ground.
    unit: "%"
    on: land
    coverage: true
    formula: lowGround - forestCoverage - wetlandCoverage - rockyCoverage - barrenCoverage
    fallback: 50

  reefOrRockCoverage:
    group: composition
    description: Islets, skerries and the reefs of a rocky shore.
    unit: "%"
    on: water
    coverage: true
    formula: min(60, isletShare + shallowShare * ramp(shoreAdjacency, 0, 40) * (0.04 + 0.3 * maxAround(slopeAvg) / 100))

  lakeCoverage:
    group: composition
    description: Fresh water.
    unit: "%"
    on: water
    coverage: true
    formula: (100 - reefOrRockCoverage) * isLake

  shallowWaterCoverage:
    group: composition
    description: Shallow sea.
    unit: "%"
    on: water
    coverage: true
    formula: (100 - reefOrRockCoverage - lakeCoverage) * shallowShare / 100

  openWaterCoverage:
    group: composition
    description: Deep sea.
    unit: "%"
    on: water
    coverage: true
    formula: 100 - reefOrRockCoverage - lakeCoverage - shallowWaterCoverage

  shoreAdjacency:
    group: composition
    description: The share of its border that lies on land.
    unit: "%"
    on: water
    measure: border.land

  riverMouthInfluence:
    group: composition
    description: The size of the greatest river that reaches it.
    on: water
    measure: river.mouth

  coastExposure:
    group: composition
    description: How open it lies to wind and swell. A coast takes it from the water before it.
    formula: >-
      isLand * maxAround((1 - isLand) * (1 - 0.8 * isLake) * (100 - 1.3 * shoreAdjacency))
      + (1 - isLand) * (1 - 0.8 * isLake) * (70 - shoreAdjacency + 10 * maxAround(landHops))
