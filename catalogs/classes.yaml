# The label that a Location shows. The rules are in rules/classes. Priorities put the more telling class first, and
# leave gaps for yours. Colours run from straw through greens to greys with the land, and darken with the water's depth.
classes:
  BlightedField: {name: Blighted Field, priority: 200, colour: "#86707f", description: Land that the taint has taken.}
  Mountains: {name: Mountains, priority: 190, colour: "#b9b3ab", description: Peaks and high slopes.}
  Marsh: {name: Marsh, priority: 180, colour: "#7fa596", description: Wetland that never dries.}
  DeepForest: {name: Deep Forest, priority: 170, colour: "#557f55", description: Trees from edge to edge.}
  RockyUpland: {name: Rocky Upland, priority: 160, colour: "#b39f80", description: Steep hills and bare stone.}
  RiverMeadow: {name: River Meadow, priority: 150, colour: "#a6cb85", description: "Moist, fertile ground by fresh water."}
  WoodedPlains: {name: Wooded Plains, priority: 140, colour: "#a9bb7a", description: Field and wood on gentle ground.}
  OpenPlains: {name: Open Plains, priority: 130, colour: "#dfd9a0", description: Grass to the horizon.}

  Barrens: {name: Barrens, priority: 120, colour: "#e4d3b0", description: "Sand, ice or bare stone."}
  Fen: {name: Fen, priority: 110, colour: "#9bb59a", description: "Wet ground, fed by rivers more than by rain."}
  WoodedHills: {name: Wooded Hills, priority: 100, colour: "#87976a", description: Slopes and woods together.}
  Downs: {name: Downs, priority: 90, colour: "#c6b989", description: "Rolling, open hills."}
  Woodland: {name: Woodland, priority: 80, colour: "#779d67", description: Forest broken by clearings.}
  Grassland: {name: Grassland, priority: 70, colour: "#c7cf8f", description: Open ground with scattered woods or pools.}
  MixedGround: {name: Mixed Ground, priority: 60, colour: "#b7b892", description: A patchwork in which no cover leads.}

  Lake: {name: Lake, priority: 50, colour: "#93bfd0", description: Inland water.}
  Narrows: {name: Narrows, priority: 40, colour: "#97bccb", description: "A strait, a sound or a fjord."}
  Shoals: {name: Shoals, priority: 30, colour: "#a9cdd2", description: Sea that is mostly shallows and rock.}
  CoastalWaters: {name: Coastal Waters, priority: 20, colour: "#8fb5c8", description: Sea that touches the shore.}
  OpenSea: {name: Open Sea, priority: 10, colour: "#769fb9", description: Sea out of touch with land.}
