# What the character has, and where each thing can come from.
play:
  holdings:
    survey: {name: Survey, group: skill, per: character, start: 20, max: 100}
    combat: {name: Combat, group: skill, per: character, start: 20, max: 100}
    craft: {name: Craft, group: skill, per: character, start: 20, max: 100}
    scholarship: {name: Scholarship, group: skill, per: character, start: 20, max: 100}

    health: {name: Health, per: character, start: 100, max: 100, causes: [shelter, herbs, sanctity]}
    vigour: {name: Vigour, per: character, start: 100, max: 100, causes: [shelter, freshWater, sanctity]}
    food: {name: Food, start: 8, causes: [crops, forage, game, livestock, fish, trade, loot]}
    timber: {name: Timber, causes: [wood, salvage]}
    stone: {name: Stone, causes: [rock, masonry]}
    clay: {name: Clay, causes: [clay]}
    metal: {name: Metal, causes: [ore, salvage, forgework, loot]}
    herbs: {name: Herbs, causes: [herbs]}
    hides: {name: Hides, causes: [game, livestock]}
    coin: {name: Coin, causes: [trade, loot]}
    relics: {name: Relics, causes: [relics]}
    shards: {name: Demon shards, causes: [demons]}
    workers: {name: Workers, causes: [people]}

    tools: {name: Tools, group: tool, start: 1, max: 5, causes: [millwork, forgework, salvage, handiwork]}
    armour: {name: Armour, group: tool, per: character, max: 1, causes: [handiwork]}
    forgeCore: {name: Forge Core, group: tool, max: 1, causes: [forgework]}
    boat: {name: Boat, group: tool, max: 1, causes: [boats]}

    maps: {name: Map fragments, group: lore, causes: [records, ways, vantage]}
    history: {name: History, group: lore, causes: [records, relics]}
    research: {name: Research topics, group: lore, causes: [records]}
    millBlueprint: {name: Mill blueprint, group: lore, max: 1, causes: [millwork]}
    metalworking: {name: Metalworking recipe, group: lore, max: 1, causes: [forgework]}
    forgeCoreClue: {name: Forge Core clue, group: lore, max: 1, causes: [forgework]}
    wardLore: {name: Ward lore, group: lore, causes: [wards]}
    nexusClue: {name: Nexus clue, group: lore, max: 1, causes: [wards]}
    gateWarning: {name: Gate warnings, group: lore, causes: [demons, taint]}

    act: {name: Acts finished, group: story, max: 1, causes: [nexus]}
    shield: {name: Shield strength, group: story, start: 100, max: 150}
    sealedGates: {name: Gates sealed, group: story, causes: [demons]}
    shieldRaised: {name: Shield raised, group: story, max: 1, causes: [nexus]}

  causes:
    boats: {description: Hulls and those who build them.}
    clay: {description: Beds of clay.}
    crops: {description: Grain and the soil that grows it.}
    demons: {description: What came through a gate.}
    fish: {description: Fish and shellfish.}
    forage: {description: "Berries, nuts and roots."}
    forgework: {description: Furnaces and the craft of metal.}
    freshWater: {description: Water fit to drink.}
    game: {description: Wild beasts and fowl.}
    handiwork: {description: What the character makes.}
    herbs: {description: Healing plants.}
    livestock: {description: Herds and their pasture.}
    loot: {description: What others have hoarded.}
    masonry: {description: Dressed stone.}
    millwork: {description: Wheels and gearing.}
    nexus: {description: The heart of a shield.}
    ore: {description: Metal in the ground.}
    people: {description: Those who might join the settlement.}
    records: {description: Writing and carving.}
    relics: {description: What the old world left.}
    rock: {description: Stone in its bed.}
    salvage: {description: Worked wood and iron that can be used again.}
    sanctity: {description: Hallowed ground.}
    shelter: {description: A place to rest.}
    taint: {description: Corrupted soil and water.}
    trade: {description: Travellers with goods.}
    vantage: {description: A long view.}
    wards: {description: The works of the shield builders.}
    ways: {description: "Roads, paths and channels."}
    wood: {description: Standing trees.}
