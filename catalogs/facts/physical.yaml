# Height, climate and soil, and what they mean to someone who stands there.
facts:
  elevationMin:
    group: physical
    forHost: true
    description: Its lowest point. Under the sea it is negative.
    unit: m
    min: -20000
    max: 30000
    measure: elevation.min
    fallback: 80

  elevationAvg:
    group: physical
    description: Its mean height.
    unit: m
    min: -20000
    max: 30000
    measure: elevation.mean
    fallback: 100

  elevationMax:
    group: physical
    description: Its highest point.
    unit: m
    min: -20000
    max: 30000
    measure: elevation.max
    fallback: 130

  prominence:
    group: physical
    description: How far its summit stands above the land around.
    on: land
    formula: 100 * sqrt(ramp(elevationMax - meanAround(max(elevationAvg, 0)), 0, 1200))
    fallback: 15

  slopeAvg:
    group: physical
    description: "Its mean slope: under 10 is level, 20 hilly, 50 mountainous."
    on: land
    measure: slope.mean
    fallback: 8

  roughness:
    group: physical
    description: How broken its surface is.
    on: land
    measure: roughness.mean
    fallback: 10

  moisture:
    group: physical
    description: "How wet it is: under 20 is desert, over 70 sodden."
    measure: moisture.mean
    fallback: 45

  temperature:
    group: physical
    description: Its mean temperature over the year.
    unit: °C
    min: -100
    max: 100
    measure: temperature.mean
    fallback: 10

  warmth:
    group: physical
    description: How well its temperature suits crops.
    formula: 100 * ramp(temperature, -5, 9) - 40 * ramp(temperature, 22, 34)
    fallback: 90

  windExposure:
    group: physical
    description: How little stands between it and the wind.
    formula: >-
      30 + 0.45 * coastExposure + 35 * ramp(elevationAvg, 200, 1800) + 0.2 * prominence
      + 0.15 * (naturalOpen + naturalBarren) - 0.35 * naturalForest
    fallback: 40

  floodRisk:
    group: physical
    description: How often level ground by water goes under.
    on: land
    formula: >-
      (0.55 * riverSize + 0.6 * naturalWetland + 0.35 * lakeAdjacency + 30 * ramp(moisture, 40, 90)
      + 25 * ramp(seaAdjacency, 0, 20) * ramp(elevationAvg, 60, 0)) * ramp(slopeAvg, 45, 5)
    fallback: 15

  soilQuality:
    group: physical
    description: Deep on level ground and river silt; thin on slopes, stone and sand.
    on: land
    formula: >-
      58 + 0.15 * naturalOpen + 0.25 * riverSize - 0.7 * slopeAvg
      - 0.4 * naturalRock - 0.45 * naturalBarren - 0.2 * naturalWetland
      + 24 * (noise("soil") + meanAround(noise("soil")) - 1)
    fallback: 50

  fertility:
    group: physical
    description: "What would grow here: soil, limited by water and warmth."
    on: land
    formula: >-
      1.08 * soilQuality
      * (0.25 + 0.75 * ramp(moisture + 0.25 * waterAccess, 12, 52))
      * (0.3 + 0.7 * warmth / 100)
    fallback: 45

  cover:
    group: physical
    description: How easily someone could hide.
    on: land
    formula: 0.85 * forestCoverage + 0.4 * wetlandCoverage + 0.4 * hillCoverage + 0.4 * roughness + 0.8 * ruinCoverage
    fallback: 30

  visibility:
    group: physical
    description: How far someone could see.
    formula: 88 - 0.85 * cover + 0.2 * prominence - 15 * ramp(moisture, 60, 100)
    fallback: 55

  defensibility:
    group: physical
    description: How well a few could hold it.
    on: land
    formula: >-
      8 + 0.7 * slopeAvg + 0.3 * prominence + 0.25 * chokepointScore + 0.2 * riverSize
      + 0.2 * (seaAdjacency + lakeAdjacency) + 0.15 * naturalWetland
    fallback: 30

  habitability:
    group: physical
    description: How well people could live here, were there nothing to fear.
    on: land
    formula: >-
      0.6 * fertility + 0.27 * waterReliability + 0.15 * warmth + 8 * ramp(seaAdjacency, 0, 15)
      - 0.3 * slopeAvg - 0.12 * floodRisk - 0.25 * naturalWetland - 0.1 * naturalForest
    fallback: 45

  ancientness:
    group: physical
    description: "How much the old world built here: along its roads, on its best land and on its heights."
    formula: >-
      (0.35 * routeImportance + 0.3 * maxAround(habitability) + 0.15 * defensibility + 8)
      * (0.2 + 1.1 * noise("antiquity") + 0.6 * meanAround(noise("antiquity")))
    fallback: 20

  landmarkBias:
    group: physical
    description: What a peak, a pass, a shore, a great fen or a way along a forest's edge adds to the capacity score.
    max: 40
    formula: >-
      6 * ramp(prominence, 45, 90) + 4 * ramp(chokepointScore, 40, 90) + 3 * ramp(riverSize, 50, 100)
      + 3 * ramp(lakeAdjacency + seaAdjacency, 0, 50) + 4 * ramp(reefOrRockCoverage, 5, 25)
      + 16 * ramp(naturalWetland, 12, 45) + 14 * peak(naturalForest, 38, 30) * ramp(routeImportance, 20, 45)
      + 12 * ramp(shoreAdjacency, 0, 30)
