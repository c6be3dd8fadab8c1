# The ground: what covers it, and how the layers that a map lacks are derived.
terrain:
  covers:
    plains: Open ground that can be grazed or ploughed.
    forest: Closed woodland.
    hill: Rolling or steep ground below the mountains.
    mountain: Peaks and their high flanks.
    wetland: Marsh, fen and bog.
    rocky: Crags, scree and bare stone.
    barren: Sand, dust, salt and ice.

  # A map without biomes gets, at each point, the one nearest in temperature and moisture.
  # A biome that lacks either figure is used only where a map names it.
  # "azgaar 4" is the biome with that number in Azgaar's generator, whatever a user has renamed it to.
  biomes:
    glacier:
      aliases: [ice, ice cap, snow, arctic, azgaar 11]
      temperature: -14
      moisture: 55
      elevation: 900
      slope: 12
      cover: {barren: 80, rocky: 20}
    tundra:
      aliases: [azgaar 10]
      temperature: -4
      moisture: 48
      cover: {plains: 40, barren: 32, rocky: 16, wetland: 12}
    taiga:
      aliases: [boreal forest, conifer forest, azgaar 9]
      temperature: 2
      moisture: 68
      cover: {forest: 84, plains: 9, wetland: 7}
    heath:
      aliases: [moor, moorland]
      temperature: 4
      moisture: 42
      cover: {plains: 72, forest: 12, rocky: 8, barren: 8}
    coldDesert:
      aliases: [badlands, wasteland, azgaar 2]
      temperature: 10
      moisture: 16
      cover: {barren: 72, rocky: 14, plains: 14}
    steppe:
      aliases: [shrubland, scrub, drylands]
      temperature: 12
      moisture: 28
      cover: {plains: 80, barren: 17, forest: 3}
    grassland:
      aliases: [plains, plain, prairie, meadow, farmland, farmlands, urban, azgaar 4]
      temperature: 12
      moisture: 41
      cover: {plains: 93, forest: 7}
    woodland:
      aliases: [woods, parkland]
      temperature: 12
      moisture: 54
      cover: {plains: 56, forest: 44}
    temperateForest:
      aliases: [forest, temperate deciduous forest, deciduous forest, mixed forest, azgaar 6]
      temperature: 11
      moisture: 67
      cover: {forest: 88, plains: 12}
    temperateRainforest:
      aliases: [deep forest, azgaar 8]
      temperature: 11
      moisture: 86
      cover: {forest: 94, wetland: 4, plains: 2}
    hotDesert:
      aliases: [desert, dunes, azgaar 1]
      temperature: 21
      moisture: 10
      cover: {barren: 86, rocky: 8, plains: 6}
    savanna:
      aliases: [azgaar 3]
      temperature: 24
      moisture: 36
      cover: {plains: 78, forest: 14, barren: 8}
    tropicalSeasonalForest:
      aliases: [azgaar 5]
      temperature: 25
      moisture: 60
      cover: {forest: 66, plains: 34}
    tropicalRainforest:
      aliases: [jungle, rainforest, azgaar 7]
      temperature: 26
      moisture: 85
      cover: {forest: 92, wetland: 8}
    wetland:
      aliases: [wetlands, marsh, swamp, bog, fen, azgaar 12]
      moisture: 88
      elevation: 25
      slope: 1
      cover: {wetland: 72, forest: 16, plains: 12}
    hills:
      aliases: [hill, upland, uplands, highland, highlands]
      elevation: 600
      slope: 22
      cover: {hill: 40, plains: 30, forest: 25, rocky: 5}
    mountains:
      aliases: [mountain, alpine]
      elevation: 1900
      slope: 48
      cover: {mountain: 55, rocky: 25, forest: 20}
    sea:
      aliases: [ocean, marine, water, deep ocean, shallow sea, coastal sea, inland sea, azgaar 0]
      water: sea
    lake:
      aliases: [lakes]
      water: lake

  # Each takes its share of what those of higher priority left; the biome covers the rest.
  landforms:
    peaks:
      priority: 3
      share: 0.95
      where:
        elevation: {from: 550, to: 1350}
        slope: {from: 14, to: 34}
      cover: {mountain: 84, rocky: 16}
    crags:
      priority: 2
      share: 0.4
      where:
        roughness: {from: 20, to: 65}
      cover: {rocky: 1}
    uplands:
      priority: 1
      share: 0.75
      where:
        slope: {from: 8, to: 24}
      cover: {hill: 1}
    marshes:
      share: 0.85
      overSuppliedBiomes: false
      where:
        slope: {from: 9, to: 4}
        moisture: {from: 56, to: 72}
        wetness: {from: 12, to: 55}
      cover: {wetland: 1}

  relief:
    baselineMetres: 90
    hillsideMetres: 200
    steepening: 0.85

  climate:
    equator: 27
    pole: -22
    lapse: 5.5
    latitude: 43..55
    degreesPerThousandKm: 22
    moisture: 38..62
    moistureSpread: 19
    coolMoisture: 32
    coolTemperature: 9
    watersideMoisture: 14
    moisturePerDegree: 3
    belts: {equator: 84, subtropics: 20, temperate: 64, poles: 25}   # the moisture of a planet, by latitude

  water:
    riverCatchment: 900
    lakeDepth: 12
    lakeShare: 0.018
    inlandSeaShare: 0.03
    deepening: 4

  # The built-in world. Each seed takes its own value from every range here and under climate, which gives it a character:
  # high and full of ore, or low, wet and broken into islands.
  continent:
    landPerLocation: 210   # about 820 land Locations, which keeps a world under 1,500 in all and 150 land Provinces
    landShare: 0.43..0.5
    scatter: 0..1
    highlandShare: 0.16..0.6
    peakMetres: 2500..3800

  # The built-in world with --wrap.
  planet:
    landShare: 0.32..0.38
    continents: 3..5
    islands: 0.3..0.6
    highlandShare: 0.2..0.32

  # For a map that does not state its scale.
  assumptions:
    area: 900000
    whiteMetres: 2500
    seaShare: 0.35
