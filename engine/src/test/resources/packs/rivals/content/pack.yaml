# The tests' pack for several starts.
pack: {id: rivals, name: Rivals}

terrain:
  covers: {open: Open ground.}
  biomes: {plain: {temperature: 10, moisture: 50, cover: {open: 100}}}

names: {starts: [ash, bel, cor, dun, eld, fen, gar, hal], middles: [a, e, i, o], ends: [by, ford, ham, ley, mere, ton]}

facts:
  soil: {group: ground, description: Soil., formula: 100 * noise("soil"), on: land}
  ore: {group: ground, description: Ore., formula: 100 * noise("ore"), on: land}

families:
  Food: {name: Food}
  Metal: {name: Metal}
  Luxury: {name: Luxury}
  Home: {name: Home}
rarities:
  usual: {minSpacing: 2}
features:
  Grain: &template {name: a, description: d, family: Food, rarity: usual, kinds: [land-inland, land-coastal], weights: {soil: 1}, count: {oneIn: 9}}
  Herd: {<<: *template}
  Iron: {<<: *template, family: Metal}
  Silk: &luxury {name: a, description: d, family: Luxury, rarity: usual, kinds: [land-inland, land-coastal], weights: {ore: 1}}
  Jade: {<<: *luxury}
  Tea: {<<: *luxury}
  Salt: {<<: *luxury}
  Hearth: {<<: *luxury, family: Home, placedBy: reservation}
