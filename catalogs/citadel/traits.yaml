# What an expedition lays over a template. None of it changes the plots or the links.
citadel:
  chances:
    ownTerrain: 0.55
    deposit: 0.2
    feature: 0.06
    hazard: 0.1
    ownHazard: 0.2
    siteTraits: [0.7, 0.35]

  axes:
    fertility: {spread: 15}
    stability: {spread: 15}
    exposure: {spread: 20}

  deposits:
    ORE: {maxMagnitude: 5}
    STONE: {maxMagnitude: 5}
    CLAY: {}
    TIMBER: {weight: 0.5}
    CRYSTAL: {weight: 0.25, maxMagnitude: 2}

  features:
    SPRING: {description: Clean water rises here all year.}
    LOOKOUT: {description: The whole site can be seen from here.}
    CAVERN: {weight: 0.6, description: A dry cave opens under the plot.}
    OLD_FOUNDATIONS: {weight: 0.4, description: Somebody built here long ago.}

  energySources:
    SOLAR: {supplyByLevel: [10, 16, 22, 30, 40], variance: 0.25}
    WIND: {supplyByLevel: [11, 17, 24, 33, 44], variance: 0.4}
    HYDRO: {weight: 0.6, supplyByLevel: [12, 18, 26, 36, 48], variance: 0.15}
    BIOMASS: {weight: 0.6, supplyByLevel: [10, 15, 20, 26, 32], variance: 0.1}
    GEOTHERMAL: {weight: 0.3, supplyByLevel: [10, 18, 28, 40, 54], variance: 0.05}

  siteTraits:
    SHELTERED: {description: Weather does little harm., upkeep: 0.9}
    STORM_SWEPT: {description: Gales bring power and repairs., energy: 1.15, upkeep: 1.15}
    LEY_CROSSING: {weight: 0.4, description: Old power runs under the ground., energy: 1.3}
    SOFT_GROUND: {description: Digging is easy., clearing: 0.75}
    HARD_GROUND: {description: Digging is slow and footings last., clearing: 1.4, upkeep: 0.95}
    DEEP_SHADE: {weight: 0.6, description: High ground keeps off the sun and the wind., energy: 0.85}
