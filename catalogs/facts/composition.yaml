# What a Location is made of. The coverages of each surface sum to 100: water, ruins and blight each take their
# part in turn, and what they leave is shared as nature had it.
facts:
  tinyWaterCoverage:
    group: composition
    description: Ponds, streams and rivers too small to be a Location.
    unit: "%"
    on: land
    coverage: true
    formula: min(45, pondShare + min(riverLength, 150) * (0.025 + 0.0006 * riverSize) + 0.12 * naturalWetland)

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
    formula: wildGround * mountainShare / 100

  hillCoverage:
    group: composition
    description: Hillsides.
    unit: "%"
    on: land
    coverage: true
    formula: wildGround * hillShare / 100

  forestCoverage:
    group: composition
    description: Woodland.
    unit: "%"
    on: land
    coverage: true
    formula: wildGround * naturalForest / 100
    fallback: 10

  wetlandCoverage:
    group: composition
    description: Bog, fen and swamp.
    unit: "%"
    on: land
    coverage: true
    formula: wildGround * naturalWetland / 100

  rockyCoverage:
    group: composition
    description: Bare stone and scree.
    unit: "%"
    on: land
    coverage: true
    formula: wildGround * naturalRock / 100

  barrenCoverage:
    group: composition
    description: Sand, ice and waste.
    unit: "%"
    on: land
    coverage: true
    formula: wildGround * naturalBarren / 100

  plainsCoverage:
    group: composition
    description: Open, level ground.
    unit: "%"
    on: land
    coverage: true
    fillsIn: true   # felled woods and drained marsh become open ground
    formula: wildGround * naturalOpen / 100
    fallback: 50

  reefOrRockCoverage:
    group: composition
    description: Islets, skerries and the reefs of a rocky shore.
    unit: "%"
    on: water
    coverage: true
    formula: min(60, isletShare + shallowShare * ramp(shoreAdjacency, 0, 40) * (0.06 + 0.6 * maxAround(slopeAvg) / 100))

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
    forHost: true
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
