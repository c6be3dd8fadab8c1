# How a map is cut into Locations. Every size is an aim: the shape of the land has the last word.
scale:
  locationArea: 375          # km² on land
  fewestLandLocations: 60    # outside these limits the Locations change size instead
  mostLandLocations: 1500
  inshoreSize: 2             # water Locations, in land Locations
  offshoreSize: 6
  pondShare: 0.2             # smaller water, in land Locations, is tinyWaterCoverage
  isletShare: 0.2            # smaller land is reefOrRockCoverage
  narrowShore: 0.6           # sea with this much of its border on land is water-narrow

  province: {fewest: 5, most: 10}
  area: {fewest: 3, most: 6}
  region: {fewest: 3, most: 6}

  ridgeSlope: 14
  ridgeHeight: 60            # m
  shallowDepth: 60           # m
  streamCatchment: 700       # km², for riverSize 10
  greatRiverCatchment: 70000 # km², for riverSize 100

# Travellers set out from good land and harbours and take the cheapest way. Where they pass is routeImportance.
routes:
  cost: >-
    (isLand * (12 + travelDifficulty + 0.02 * travelDifficulty * travelDifficulty - 0.08 * riverSize)
    + (1 - isLand) * (8 + 0.5 * travelDifficulty))
    * (1 - 0.6 * ramp(corridor, 0, 0.05))
  anchors: isLand * (2 + 100 * pow(habitability / 100, 2) + 15 * ramp(seaAdjacency, 0, 20) + 0.2 * orePotential)
  riverCrossing: 1.4
  ridgeCrossing: 1.5
  shoreCrossing: 4
  reach: 600
  mainRoute: 60
