# The three parts of a planet profile that are ids. What each favours multiplies the weights of a roll.
citadel:
  defaultProfile: {type: TERRAN, size: 5, terrain: PLAINS}

  planetTypes:
    TERRAN:
      favours:
        shapes: {SPRAWLING: 1.5}
        terrains: {PLAINS: 2, FOREST: 2, DUNES: 0.2, GLACIER: 0}
        hazards: {LAVA_VENT: 0}
        energySources: {HYDRO: 2}
    JUNGLE:
      favours:
        shapes: {IRREGULAR: 2}
        outlines: {spread: 2}
        terrains: {FOREST: 4, MARSH: 2, DUNES: 0, GLACIER: 0}
        hazards: {OVERGROWTH: 3, LAVA_VENT: 0}
        energySources: {BIOMASS: 4, SOLAR: 0.3}
    OCEANIC:
      favours:
        shapes: {LINEAR: 2.5, IRREGULAR: 2, SPRAWLING: 0.4}
        outlines: {long: 3}
        terrains: {MARSH: 3, DUNES: 1.5, GLACIER: 0}
        hazards: {FLOODING: 3, LAVA_VENT: 0}
        energySources: {HYDRO: 4, WIND: 2}
    DESERT:
      favours:
        shapes: {SPRAWLING: 2.5}
        outlines: {spread: 2}
        terrains: {DUNES: 5, FOREST: 0, MARSH: 0, GLACIER: 0}
        hazards: {FLOODING: 0, OVERGROWTH: 0}
        energySources: {SOLAR: 5, HYDRO: 0, BIOMASS: 0}
    ICE:
      favours:
        shapes: {COMPACT: 2.5}
        outlines: {solid: 3}
        terrains: {GLACIER: 6, DUNES: 0, MARSH: 0, FOREST: 0.3}
        hazards: {OVERGROWTH: 0}
        energySources: {GEOTHERMAL: 2, WIND: 2, SOLAR: 0.3, BIOMASS: 0}
    MOUNTAINOUS:
      favours:
        shapes: {TERRACED: 2, LINEAR: 1.5, SPRAWLING: 0.3}
        terrains: {HILLS: 3, CRAGS: 3, DUNES: 0, MARSH: 0.2}
        hazards: {ROCKFALL: 3}
        energySources: {GEOTHERMAL: 2, HYDRO: 2}
    VOLCANIC:
      favours:
        shapes: {IRREGULAR: 2.5, COMPACT: 1.5}
        terrains: {CRAGS: 5, MARSH: 0, GLACIER: 0, FOREST: 0.2}
        hazards: {LAVA_VENT: 8, FLOODING: 0}
        energySources: {GEOTHERMAL: 8, HYDRO: 0}
    ARTIFICIAL:
      shape: ENGINEERED
      favours:
        outlines: {solid: 2}
        terrains: {PLAINS: 6, CRAGS: 0, MARSH: 0, DUNES: 0, GLACIER: 0}
        hazards: {LAVA_VENT: 0, ROCKFALL: 0}
        energySources: {SOLAR: 4, GEOTHERMAL: 0, HYDRO: 0}

  terrains:
    PLAINS:
      colour: c3d68b
      weight: 2
      axes: {fertility: 70, stability: 70, exposure: 65}
      favours: {shapes: {SPRAWLING: 1.5}, outlines: {solid: 1.5}, deposits: {CLAY: 2}}
    FOREST:
      colour: 7fb383
      axes: {fertility: 60, exposure: 25}
      favours: {shapes: {IRREGULAR: 1.5}, deposits: {TIMBER: 8}, hazards: {OVERGROWTH: 3}}
    HILLS:
      colour: d2b98a
      axes: {fertility: 40, stability: 65}
      favours: {shapes: {TERRACED: 2}, deposits: {ORE: 2, STONE: 2}}
    CRAGS:
      colour: aaa49e
      weight: 0.5
      axes: {fertility: 10, stability: 80, exposure: 80}
      favours:
        shapes: {LINEAR: 1.5, COMPACT: 1.5}
        outlines: {long: 2}
        deposits: {ORE: 4, CRYSTAL: 3, TIMBER: 0}
        hazards: {ROCKFALL: 3}
    MARSH:
      colour: 8fbcb2
      weight: 0.5
      axes: {fertility: 55, stability: 20}
      favours: {shapes: {IRREGULAR: 2}, outlines: {solid: 0.5}, deposits: {CLAY: 4}, hazards: {FLOODING: 4}}
    DUNES:
      colour: eedc9f
      weight: 0.5
      axes: {fertility: 10, stability: 30, exposure: 85}
      favours: {outlines: {spread: 1.5}, deposits: {CRYSTAL: 2, TIMBER: 0}}
    GLACIER:
      colour: d5e9f2
      weight: 0.3
      axes: {fertility: 0, stability: 40, exposure: 80}
      favours: {shapes: {COMPACT: 1.5}, deposits: {TIMBER: 0, CLAY: 0}}

  hazards:
    OVERGROWTH: {clearCost: 40, favours: {outlines: {spread: 1.5}}}
    FLOODING: {clearCost: 80, favours: {shapes: {LINEAR: 1.5, IRREGULAR: 1.5}, outlines: {long: 2}}}
    ROCKFALL: {clearCost: 100, favours: {shapes: {TERRACED: 1.5}, outlines: {solid: 0.6}}}
    TAINT: {weight: 0.4, clearCost: 150, favours: {shapes: {COMPACT: 1.5}, outlines: {solid: 2}}}
    LAVA_VENT: {weight: 0.2, clearCost: 200, favours: {shapes: {IRREGULAR: 1.5}, energySources: {GEOTHERMAL: 3}}}
