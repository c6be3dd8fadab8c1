# The Baltic Sea and the lands around it, from 9 to 32 degrees east and 53 to 66 north.
# Heights are from ETOPO5, by the US National Oceanic and Atmospheric Administration, in the public domain.
formatVersion: 1
layers:
  elevation: elevation.tif # A GeoTIFF states its own extent and units. Every other layer is derived.
