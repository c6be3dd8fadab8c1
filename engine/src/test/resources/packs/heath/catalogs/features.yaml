classes:
  Wood: {name: Wood, priority: 2}
  Heath: {name: Heath, priority: 1}
tags:
  Wet: {description: Damp ground.}
  Boggy: {description: Wet and level.}
conflictTags:
  Foul: {description: It spoils water.}
families:
  Nature: {name: Nature}
  Works: {name: Works, budget: 150}
  Story: {name: Story}
rarities:
  common: {budget: 80, minSpacing: 2, maxPerProvince: 2}
  rare: {budget: 10, minSpacing: 4}
features:
  Spring: &template
    name: spring
    description: A Feature.
    family: Nature
    rarity: common
    kinds: [land-inland, land-coastal]
    weights: {moisture: 3, blight: -1}
  Grove: {<<: *template, name: grove, weights: {wood: 1}}
  Road: {<<: *template, name: road, family: Works, weights: {traffic: 1}}
  Inn: {<<: *template, name: inn, family: Works, placedBy: synergy, weights: {traffic: 1, open: 1}}
  Tannery: {<<: *template, name: tannery, family: Works, conflictTags: [Foul]}
  Cairn: {<<: *template, name: cairn, family: Story, rarity: rare, weights: {steepness: 1, open: 1}}
  Altar: {<<: *template, name: altar, family: Story, rarity: rare, placedBy: reservation}
  Ash: {<<: *template, name: ash, family: Story, weights: {blight: 1}, risk: blight}
  Rift:
    <<: *template
    name: rift
    family: Story
    rarity: rare
    placedBy: source
    weights: {havenHops: 1}
    influence: {strength: 100, reach: 4}
    clues:
      ash: {anyOf: [Ash], within: 2}
