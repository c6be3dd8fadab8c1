# How a Location's facts become a planet profile when a citadel is founded there.
# In each group the highest score wins. A hazard must also score above 0.
citadel:
  fromLocation:
    size: 1 + 9 * ramp(0.7 * settlementSuitability + 0.3 * (100 - slopeAvg), 20, 90)
    planetTypes:
      TERRAN: 45
      JUNGLE: forestCoverage * ramp(temperature, 8, 20)
      OCEANIC: seaAdjacency + lakeAdjacency + 0.5 * wetlandCoverage
      DESERT: 100 * ramp(moisture, 35, 10) * ramp(temperature, 2, 12)
      ICE: 100 * ramp(temperature, 3, -6)
      MOUNTAINOUS: mountainCoverage + 0.7 * hillCoverage
      VOLCANIC: gateInfluence * ramp(rockyCoverage + mountainCoverage, 10, 40)
      ARTIFICIAL: 2 * ruinCoverage
    terrains:
      PLAINS: plainsCoverage
      FOREST: forestCoverage
      HILLS: hillCoverage
      CRAGS: mountainCoverage + rockyCoverage
      MARSH: wetlandCoverage + tinyWaterCoverage
      DUNES: barrenCoverage * ramp(temperature, -2, 2)
      GLACIER: barrenCoverage * ramp(temperature, 2, -2) + 100 * ramp(temperature, -4, -12)
    hazards:
      OVERGROWTH: forestCoverage - 60
      FLOODING: floodRisk - 45
      ROCKFALL: slopeAvg - 45
      TAINT: corruption - 25
      LAVA_VENT: gateInfluence - 70
