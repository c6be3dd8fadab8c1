citadels:
  A mine follows the ground under it:
    given: {shape: COMPACT, ground: {terrain: PLAINS, energySource: HYDRO}, buildings: {MINE: 2}}
    table:
      - [ground,                                       output.metal, output.materials]
      - [{terrain: PLAINS},                            6,            0]
      - [{terrain: CRAGS},                             7.8,          0]
      - [{deposit: ORE, magnitude: 3},                 15,           0]
      - [{deposit: STONE, magnitude: 2},               6,            6]
      - [{feature: CAVERN},                            7.5,          0]
      - [{axes: {stability: 0}},                       4.8,          0]
      - [{terrain: CRAGS, deposit: ORE, magnitude: 3}, 19.5,         0]

  A farm wants rich, sheltered plains:
    given: {shape: COMPACT, ground: {energySource: HYDRO}, buildings: {FARM: 1}}
    table:
      - [ground,                                                 output.food]
      - [{terrain: PLAINS, axes: {fertility: 100, exposure: 0}}, 10.56]
      - [{terrain: GLACIER, axes: {fertility: 0}},               0.5]

  A shortage of power slows every building until a plant stands:
    given: {shape: COMPACT, size: 5, ground: {terrain: PLAINS, energySource: SOLAR}, buildings: {MINE: 5}}
    table:
      - [buildings,        output.metal]
      - [{MINE: 5},        9.2..9.3]
      - [{POWER_PLANT: 1}, 15]

  A sprawling site pays for its plots in power and in credits:
    given: {size: 8, ground: {terrain: PLAINS, energySource: SOLAR}, buildings: {HAB_DOME: 1, MINE: 1}}
    table:
      - [shape,     output.metal, net.credits]
      - [COMPACT,   3,            -5.6]
      - [SPRAWLING, 1.5..1.6,     -44..-43]

  A citadel at its guaranteed level pays its way on plain ground:
    given: {size: 5, level: 4, ground: {terrain: PLAINS, energySource: HYDRO}}
    expect: {net: {credits: 0..}}
    table:
      - [shape]
      - [COMPACT]
      - [LINEAR]
      - [SPRAWLING]
