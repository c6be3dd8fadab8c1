# The label that a Location shows. The rules are in rules/classes. Priorities put the more telling class first, and
# leave gaps for yours. Colours run from straw through greens to greys with the land, and darken with the water's depth.
classes:
  BlightedField:
    name: Blighted Field
    description: Land that the taint has taken.
    priority: 200
    colour: "#86707f"
  Mountains:
    name: Mountains
    description: Peaks and high slopes.
    priority: 190
    colour: "#b9b3ab"
  Marsh:
    name: Marsh
    description: Wetland that never dries.
    priority: 180
    colour: "#7fa596"
  DeepForest:
    name: Deep Forest
    description: Trees from edge to edge.
    priority: 170
    colour: "#557f55"
  RockyUpland:
    name: Rocky Upland
    description: Steep hills and bare stone.
    priority: 160
    colour: "#b39f80"
  RiverMeadow:
    name: River Meadow
    description: Moist, fertile ground by fresh water.
    priority: 150
    colour: "#a6cb85"
  WoodedPlains:
    name: Wooded Plains
    description: Field and wood on gentle ground.
    priority: 140
    colour: "#a9bb7a"
  OpenPlains:
    name: Open Plains
    description: Grass to the horizon.
    priority: 130
    colour: "#dfd9a0"

  Barrens:
    name: Barrens
    description: Sand, ice or bare stone.
    priority: 120
    colour: "#e4d3b0"
  Fen:
    name: Fen
    description: Wet ground, fed by rivers more than by rain.
    priority: 110
    colour: "#9bb59a"
  WoodedHills:
    name: Wooded Hills
    description: Slopes and woods together.
    priority: 100
    colour: "#87976a"
  Downs:
    name: Downs
    description: Rolling, open hills.
    priority: 90
    colour: "#c6b989"
  Woodland:
    name: Woodland
    description: Forest broken by clearings.
    priority: 80
    colour: "#779d67"
  Grassland:
    name: Grassland
    description: Open ground with scattered woods or pools.
    priority: 70
    colour: "#c7cf8f"
  MixedGround:
    name: Mixed Ground
    description: A patchwork in which no cover leads.
    priority: 60
    colour: "#b7b892"

  Lake:
    name: Lake
    description: Inland water.
    priority: 50
    colour: "#93bfd0"
  Narrows:
    name: Narrows
    description: A strait, a sound or a fjord.
    priority: 40
    colour: "#97bccb"
  Shoals:
    name: Shoals
    description: Sea that is mostly shallows and rock.
    priority: 30
    colour: "#a9cdd2"
  CoastalWaters:
    name: Coastal Waters
    description: Sea that touches the shore.
    priority: 20
    colour: "#8fb5c8"
  OpenSea:
    name: Open Sea
    description: Sea out of touch with land.
    priority: 10
    colour: "#769fb9"
