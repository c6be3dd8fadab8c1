# The places that Features become. What a Site yields stays in its Location until a route, a claim or its own
# development carries it further.
play:
  sites:
    FarmSite: {name: Farm, designations: [Farmland], modifiers: [{add: {FoodOutput: 4}}, {from: Developed, scope: settlement, via: route, add: {FoodOutput: 4 + quality / 20}}]}
    PastureSite: {name: Pasture, designations: [Farmland], modifiers: [{add: {FoodOutput: 3}}, {from: Developed, scope: settlement, via: route, add: {FoodOutput: 3 + quality / 25}}]}
    GardenSite: {name: Physic garden, designations: [Farmland, Township], modifiers: {from: Developed, scope: district, via: ownership, add: {RestSafety: 5}}}
    FisherySite: {name: Fishery, modifiers: [{add: {FoodOutput: 3}}, {from: Developed, scope: settlement, via: route, add: {FoodOutput: 3 + quality / 20}}]}
    WaterSite: {name: Waterworks, modifiers: [{add: {SettlementSuitability: 5}}, {from: Developed, scope: district, via: ownership, add: {SettlementSuitability: 4}}]}
    LumberSite: {name: Lumber camp, designations: [Woodland], modifiers: [{add: {WoodOutput: 4}}, {from: Developed, scope: settlement, via: route, add: {WoodOutput: 4 + quality / 20}}]}
    LodgeSite: {name: Hunting lodge, designations: [Woodland, March], modifiers: {from: Developed, scope: settlement, via: route, add: {FoodOutput: 2 + quality / 30}}}
    MineSite: {name: Mine, designations: [Industry], modifiers: [{add: {MetalOutput: 3}}, {from: Developed, scope: settlement, via: route, add: {MetalOutput: 3 + quality / 20}}]}
    QuarrySite: {name: Quarry, designations: [Industry], modifiers: {from: Developed, scope: settlement, via: route, add: {SettlementSuitability: 4}}}
    KilnSite: {name: Brickworks, designations: [Industry, Township], modifiers: {from: Developed, scope: settlement, via: route, add: {SettlementSuitability: 3}}}
    RestoredWorkshopSite: {name: Restored workshop, designations: [Industry, Township, Farmland], modifiers: [{add: {WoodOutput: 2}}, {from: Developed, scope: settlement, via: route, times: {FoodOutput: 1.1}}]}
    ForgeSite: {name: Forge, designations: [Industry], modifiers: {from: Developed, scope: settlement, via: route, times: {MetalOutput: 1.25}}}
    ArchiveSite: {name: Archive, designations: [Township], modifiers: {from: Developed, scope: province, via: development, add: {SurveyDifficulty: -10}}}
    WaystationSite: {name: Waystation, modifiers: [{add: {RestSafety: 10}}, {from: Developed, scope: province, via: route, add: {RouteSafety: 4}}]}
    CrossingSite: {name: Crossing, modifiers: [{add: {RouteSafety: 8}}, {from: Developed, scope: province, via: route, add: {RouteSafety: 3}}]}
    MarketSite: {name: Market, designations: [Township], modifiers: {from: Developed, scope: settlement, via: route, add: {FoodOutput: 3, SettlementSuitability: 5}}}
    HarbourSite: {name: Harbour, designations: [Township, March], modifiers: [{add: {SeaRange: 4}}, {from: Developed, add: {SeaRange: 4}}, {from: Developed, scope: district, via: ownership, add: {SettlementSuitability: 6}}]}
    WatchSite: {name: Watch post, designations: [March], modifiers: [{add: {ThreatLevel: -5}}, {from: Developed, scope: province, via: development, add: {ThreatLevel: -4}}]}
    RefugeSite: {name: Refuge, modifiers: [{add: {RestSafety: 8}}, {from: Developed, scope: district, via: ownership, add: {RestSafety: 4}}]}
    HamletSite: {name: Hamlet, designations: [Township, Farmland], modifiers: {from: Developed, scope: district, via: ownership, add: {SettlementSuitability: 5}}}
    ShrineSite: {name: Shrine, modifiers: {from: Developed, scope: district, via: ownership, add: {RestSafety: 6}}}
    WardSite: {name: Ward, modifiers: [{add: {ThreatLevel: -8}}, {from: Developed, scope: region, via: development, add: {ThreatLevel: -3}}]}
    CleansingSite: {name: Cleansing station, modifiers: [{add: {RestSafety: 10}}, {from: Developed, scope: province, via: development, add: {ThreatLevel: -3}}]}
    CoreSite: {name: The Core, description: The heart of the settlement., modifiers: {scope: district, via: ownership, add: {ThreatLevel: -10, RestSafety: 10}}}
    SealedRiftSite: {name: Sealed rift, description: Warded stone over what was a way through.}
    ThreatSite: {name: Lair, description: A place that something hostile has made its own.}
    DungeonSite: {name: Dungeon, description: "It goes further in, and down.", dungeon: true}
