# How a Location's facts become a planet profile when a citadel is founded there.
# In each group the highest score wins. A hazard must also score above 0.
# A start is nearly always open, level land, so what sets one apart counts for more than its share of the ground.
citadel:
  fromLocation:
    size: 1 + 9 * ramp(settlementSuitability - slopeAvg - 0.4 * (forestCoverage + wetlandCoverage), 20, 90)
    planetTypes:
      TERRAN: 45
      JUNGLE: 1.4 * forestCoverage * ramp(temperature, 4, 12)
      OCEANIC: 1.5 * (seaAdjacency + lakeAdjacency) + wetlandCoverage + 0.4 * riverSize
      DESERT: 100 * ramp(moisture, 35, 10) * ramp(temperature, 2, 12)
      ICE: 300 * ramp(temperature, 1, -14)
      MOUNTAINOUS: 2.5 * (mountainCoverage + hillCoverage)
      VOLCANIC: gateShadow * ramp(rockyCoverage + mountainCoverage, 10, 40)
      ARTIFICIAL: 2.9 * ruinCoverage
    terrains:
      PLAINS: 0.5 * plainsCoverage
      FOREST: forestCoverage
      HILLS: 1.8 * hillCoverage
      CRAGS: 1.8 * (mountainCoverage + rockyCoverage)
      MARSH: 1.8 * (wetlandCoverage + tinyWaterCoverage)
      DUNES: barrenCoverage * ramp(temperature, -2, 2)
      GLACIER: barrenCoverage * ramp(temperature, 2, -2) + 200 * ramp(temperature, -4, -16)
    hazards:
      OVERGROWTH: forestCoverage - 32
      FLOODING: floodRisk - 40
      ROCKFALL: slopeAvg - 12
      TAINT: corruption - 25
      LAVA_VENT: gateShadow - 70
