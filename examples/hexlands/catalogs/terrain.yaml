terrain:
  planet: {landShare: 0.38..0.42, highlandShare: 0.16..0.24}
  climate:
    belts: {equator: 78, subtropics: 24}

# Regions of some 80 tiles, so that each has a character.
scale:
  area: {fewest: 3, most: 4}
  region: {fewest: 3, most: 4}

# A tile keeps every class that matches it, and shows the one with the highest priority.
classes:
  Mountains: {name: Mountains, priority: 140, colour: "#8d8580"}
  Ice: {name: Ice, priority: 130, colour: "#eef4f7"}
  Hills: {name: Hills, priority: 120, colour: "#b59f72"}
  Marsh: {name: Marsh, priority: 110, colour: "#6b9c8a"}
  Jungle: {name: Jungle, priority: 100, colour: "#2c7a4b"}
  Forest: {name: Forest, priority: 90, colour: "#4f8a4c"}
  Tundra: {name: Tundra, priority: 80, colour: "#b4bba8"}
  FloodPlain: {name: Flood Plain, priority: 70, colour: "#b3d36b"}
  Desert: {name: Desert, priority: 60, colour: "#eed9a0"}
  Grassland: {name: Grassland, priority: 50, colour: "#8dbb5e"}
  Plains: {name: Plains, priority: 40, colour: "#c9c673"}
  Lake: {name: Lake, priority: 30, colour: "#74b9d6"}
  Coast: {name: Coast, priority: 20, colour: "#6ba7c9"}
  Ocean: {name: Ocean, priority: 10, colour: "#3d72a3"}
