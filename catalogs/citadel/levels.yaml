citadel:
  slots: {base: 4, perSize: 2, least: 6, most: 32, largestSize: 10}

  # A site guarantees a level when it has minCells + spareCells plots. "landwright citadel verify" proves that
  # by building, and prints the least spareCells that would do.
  standardBuildingLevel: 2
  hTableVersion: 1
  levels:
    1:
      minCells: 2
      spareCells: 0
      revealed: 0.35
      keyBuildings: [HAB_DOME, MINE]
      floorArea: 2
    2:
      minCells: 3
      spareCells: 1
      revealed: 0.55
      keyBuildings: [SCANNER_ARRAY]
      floorArea: 4
      upgradeHours: 48
    3:
      minCells: 5
      spareCells: 2
      revealed: 0.70
      keyBuildings: [HAB_DOME, POWER_PLANT]
      floorArea: 8
      housing: 50000
      population: 50000
      upgradeHours: 72
    4:
      minCells: 7
      spareCells: 3
      revealed: 0.85
      keyBuildings: [SPACEPORT]
      floorArea: 14
      housing: 100000
      population: 100000
      upgradeHours: 120
    5:
      minCells: 11
      spareCells: 4
      revealed: 1
      keyBuildings: [ADMIN_SPIRE]
      floorArea: 24
      housing: 200000
      population: 200000
      upgradeHours: 240

  goods:
    credits: {description: Rents and trade.}
    food: {description: What its people eat.}
    metal: {description: Smelted ore.}
    materials: {description: "Stone, brick and timber."}
    research: {description: What its instruments learn.}
  upkeepIn: credits

  buildings:
    HAB_DOME:
      symbol: HD
      maxLevel: 5
      housing: 50000
      power: -2
      upkeep: 2
      yields:
        credits: {base: 12, terrains: {MARSH: 0.85, GLACIER: 0.8}, features: {SPRING: 1.2}, axes: {exposure: -0.2}}
    MINE:
      symbol: MI
      maxLevel: 5
      power: -3
      upkeep: 2
      yields:
        metal:
          base: 3
          deposits: {ORE: 1.5}
          terrains: {CRAGS: 1.3, HILLS: 1.15, MARSH: 0.6}
          features: {CAVERN: 1.25}
          axes: {stability: 0.2}
        materials: {deposits: {STONE: 1.5, CLAY: 1}}
        credits: {deposits: {CRYSTAL: 6}}
    FARM:
      symbol: FA
      maxLevel: 5
      standsInFor: MINE
      power: -1
      upkeep: 1
      yields:
        food:
          base: 5
          terrains: {PLAINS: 1.2, CRAGS: 0.5, DUNES: 0.5, GLACIER: 0.25}
          features: {SPRING: 1.4}
          axes: {fertility: 0.6, exposure: -0.1}
    WORKSHOP:
      symbol: WO
      maxLevel: 5
      standsInFor: MINE
      power: -3
      upkeep: 3
      yields:
        materials: {base: 3, deposits: {TIMBER: 1.5, CLAY: 1.5}, terrains: {FOREST: 1.25}, features: {OLD_FOUNDATIONS: 1.25}}
        credits: {base: 5}
    SCANNER_ARRAY:
      symbol: SC
      maxLevel: 5
      givesFloorArea: false
      power: -2
      upkeep: 1
      yields:
        research:
          base: 2
          deposits: {CRYSTAL: 1}
          terrains: {CRAGS: 1.2, HILLS: 1.1, FOREST: 0.8}
          features: {LOOKOUT: 1.5}
          axes: {exposure: 0.4}
    POWER_PLANT: {symbol: PP, maxLevel: 5, power: 12, upkeep: 3}
    SPACEPORT:
      symbol: SP
      width: 2
      maxLevel: 3
      power: -6
      upkeep: 6
      yields:
        credits: {base: 16, terrains: {PLAINS: 1.1, CRAGS: 0.8, MARSH: 0.7}, axes: {stability: 0.3}}
    ADMIN_SPIRE:
      symbol: AS
      width: 2
      height: 2
      maxLevel: 1
      power: -10
      upkeep: 12
      yields:
        credits: {base: 24, features: {OLD_FOUNDATIONS: 1.2}}
        research: {base: 4, features: {LOOKOUT: 1.25}}
