given:
  facts: {humidity: 40}   # plains, which any other class of land outranks

cases:
  Each kind of land has its own resources:
    table:
      - [classes,    gates,                                                     deny.gates]
      - [Plains,     [Wheat, Flint, Horses, Iron, Copper, Jade, Amber, Wine, Saffron, Salt], [Cattle, Goats, Elk, Mangoes, Rice, Dates]]
      - [Grassland,  [Cattle, Flint, Horses, Copper, Jade, Silk, Tea, Wine, Indigo], [Wheat, Iron, Coal, Sulphur, Oil, Gems]]
      - [FloodPlain, [Wheat, Rice, Horses, Saffron, Indigo],                    [Flint, Copper, Jade, Silk, Amber]]
      - [Desert,     [Dates, Iron, Copper, Sulphur, Oil, Saffron, Silver, Salt], [Horses, Tea, Wine, Indigo]]
      - [Tundra,     [Elk, Flint, Iron, Sulphur, Oil, Amber, Silver, Salt],     [Saffron]]
      - [Forest,     [Elk, Iron, Coal, Jade, Silk, Amber, Silver],              [Salt]]
      - [Jungle,     [Mangoes, Copper, Coal, Gems, Jade, Silk, Tea, Indigo],    [Silver]]
      - [Marsh,      [Rice, Iron, Oil, Amber, Indigo, Salt],                    [Coal]]
      - [Hills,      [Goats, Iron, Copper, Coal, Gems, Jade, Tea, Wine, Silver], [Salt]]

  Each kind of water has its own resources:
    table:
      - [kind,              temperature, gates,               deny.gates]
      - [water-coast,       18,          [Fish, Oil, Pearls], ~]
      - [water-coast,       17,          Fish,                Pearls]
      - [water-inland-lake, 18,          Fish,                Oil]

  Nothing is found under ice:
    given: {kind: water-coast, classes: Ice}
    deny: {gates: [Fish, Oil]}

  Rice needs warm water:
    given: {classes: Marsh}
    expect: {gates: Rice}
    table:
      - [temperature, holds]
      - [12,          yes]
      - [11,          no]

  Horses are never on a hill:
    given: {classes: Hills}
    deny: {gates: Horses}

  A deposit is small or large:
    given: {candidate: Iron}
    table:
      - [relief, expect.data.amount]
      - [24,     2]
      - [25,     6]

  Gems prefer a Region that is mostly hills:
    table:
      - [candidate, hillCountry, bias]
      - [Gems,      51,          3]
      - [Gems,      50,          1]
      - [Silver,    51,          1]

  Hill country is measured on the Region's own land:
    given:
      neighbours: {hill: {classes: Hills}, sea: {kind: water-coast}, abroad: {classes: Hills, regionId: other}}
    expect: {facts: {hillCountry: 50}}

  Jade and pearls are found near minor states:
    given: {features: {near: {template: MinorState}}}
    table:
      - [candidate, near.template, near.hops, synergy]
      - [Jade,      MinorState,    2,         2]
      - [Pearls,    MinorState,    2,         2]
      - [Jade,      MinorState,    3,         1]
      - [Jade,      Bridge,        2,         1]
      - [Gems,      MinorState,    2,         1]
