parameters:
  plenty: {description: How many there are., choices: {few: 0.5, some: 1, many: 2.5}, default: some}
  damp: {name: Dampness, description: Where woods begin to drip., min: 0, max: 100, default: 40}
facts:
  areaWood: {group: wide, description: A mean., formula: mean(wood per area where land)}
  provinceTrees: {group: wide, description: A sum., formula: sum(trees per province)}
  woodRank: {group: wide, description: A rank., on: land, formula: rank(wood per landmass where wood > 10)}
  nearBlight: {group: wide, description: An extreme., formula: max(blight within 2) - min(blight per area)}
  luck: {group: wide, description: Shared noise., formula: 100 * noise("luck" per area)}
  woods: {group: wide, description: Wooded neighbours., formula: count(classes contains "Wood" within 1)}
  deepWoods: {group: wide, description: Those of the world., formula: 'count(derivedClass in ("Deep") per world)'}
  dripping: {group: wide, description: Tagged neighbours., formula: sumAround(tags contains "Dripping") * plenty}
classes:
  Deep: {name: Deep Wood, priority: 3}
tags:
  Dripping: {description: Deep and damp.}
features:
  Fern:
    name: fern
    description: A Feature.
    family: Nature
    rarity: common
    kinds: [land-inland, land-coastal]
    count: {number: 3 * plenty}
    weights: {dripping: 1, luck: 1}
