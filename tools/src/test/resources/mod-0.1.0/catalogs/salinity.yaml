# catalogs/salinity.yaml
facts:
  salinity:
    group: physical
    description: How much salt the tides leave in its soil.
    on: land
    formula: 100 * ramp(seaAdjacency, 0, 20) * ramp(elevationAvg, 60, 10)
