# The land as nature left it, before ruins and blight take their share. Facts that must not depend on the story, such
# as fertility, read these. Rules should usually read the coverages in composition.yaml.
facts:
  naturalForest:
    group: ground
    description: Dry ground under trees.
    unit: "%"
    on: land
    measure: cover.forest
    standIn: forestCoverage
    fallback: 10

  naturalWetland:
    group: ground
    description: Dry ground that is bog, fen or swamp.
    unit: "%"
    on: land
    measure: cover.wetland
    standIn: wetlandCoverage

  naturalRock:
    group: ground
    description: Dry ground that is bare stone.
    unit: "%"
    on: land
    measure: cover.rocky
    standIn: rockyCoverage

  naturalBarren:
    group: ground
    description: Dry ground that is sand, ice or waste.
    unit: "%"
    on: land
    measure: cover.barren
    standIn: barrenCoverage

  naturalOpen:
    group: ground
    description: "The rest of the dry ground: grass, heath and scrub."
    unit: "%"
    on: land
    formula: 100 - naturalForest - naturalWetland - naturalRock - naturalBarren - hillShare - mountainShare
    fallback: 90

  hillShare:
    group: ground
    description: Dry ground that is hillside.
    unit: "%"
    on: land
    measure: cover.hill
    standIn: hillCoverage

  mountainShare:
    group: ground
    description: Dry ground that is mountain.
    unit: "%"
    on: land
    measure: cover.mountain
    standIn: mountainCoverage

  pondShare:
    group: ground
    description: Water too small to be a Location of its own.
    unit: "%"
    on: land
    measure: water.pondShare
    standIn: tinyWaterCoverage

  isletShare:
    group: ground
    description: Land too small to be a Location of its own.
    unit: "%"
    on: water
    measure: water.isletShare
    standIn: reefOrRockCoverage

  shallowShare:
    group: ground
    description: Water shallow enough for weed and shoals.
    unit: "%"
    on: water
    measure: water.shallowShare
    standIn: shallowWaterCoverage
