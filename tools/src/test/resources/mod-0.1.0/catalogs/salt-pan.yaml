# catalogs/salt-pan.yaml
features:
  SaltPan:
    name: Salt Pan
    description: A shallow basin that the sea fills and the sun empties.
    family: NaturalResource
    rarity: uncommon
    kinds: [land-coastal]
    weights: {salinity: 0.7, warmth: 0.3}
