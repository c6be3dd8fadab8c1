# Roads, crossings and what slows them.
play:
  features:
    RoadTrace:
      causes: [ways]
      site: WaystationSite
      reveals: {Discovered: [routeImportance]}
      labels:
        Hinted: a straight line of thorn
        Surveyed: cart road, traced from end to end
        Handled: cleared cart road
        Secured: posted road
        Developed: road with a waystation
      activities:
        Investigate: {name: Follow the ruts, rewards: {maps: 1}, effects: {sight: 2}}
        ClearWay: {name: Cut back the thorn, effects: {shifts: {travelDifficulty: -25}}}
        Secure: {name: Set waymarks}
        OpenSite: {name: Station a road keeper}
        DevelopSite: {name: Build an inn}
      modifiers: {from: Handled, add: {RouteSafety: 8}}

    AncientRoadSegment:
      causes: [ways, masonry]
      site: WaystationSite
      reveals: {Discovered: [routeImportance]}
      labels:
        Hinted: flat stones under the turf
        Surveyed: paved way, sound beneath the grass
        Handled: uncovered paving
        Secured: highway in use
        Developed: posting house on the highway
        Depleted: robbed roadbed
      activities:
        Study: {name: Read the milestones, rewards: {maps: 2}, effects: {sight: 2, hints: [Ruin], reach: 2}}
        Excavate: {name: Lift the turf, effects: {shifts: {travelDifficulty: -35}}}
        Secure: {name: Clear the culverts}
        OpenSite: {name: Stable relay horses}
        DevelopSite: {name: Build a posting house}
        Exploit: {name: Lift the paving, rewards: {stone: 18}}
      modifiers: {from: Handled, add: {RouteSafety: 12}}

    Ford:
      causes: [ways, fish]
      site: CrossingSite
      reveals: {Surveyed: [riverCrossingDifficulty]}
      labels:
        Hinted: tracks that lead into the river
        Surveyed: knee-deep crossing on firm gravel
        Secured: staked crossing
        Developed: paved causeway
      activities:
        Harvest: {name: Spear fish in the shallows, rewards: {food: 2}}
        Secure: {name: Stake the line, effects: {shifts: {riverCrossingDifficulty: -20}}}
        OpenSite: {name: Lay stepping stones}
        DevelopSite: {name: Pave a causeway}
      modifiers: {from: Surveyed, add: {RouteSafety: 6}}

    OldBridge:
      causes: [ways, masonry]
      site: CrossingSite
      reveals: {Surveyed: [riverCrossingDifficulty]}
      labels:
        Hinted: piers standing in the current
        Surveyed: sound piers under a rotten deck
        Handled: replanked bridge
        Secured: guarded bridge
        Developed: toll bridge
        Destroyed: thrown-down bridge
      activities:
        ClearWay: {name: Replank the deck, costs: {timber: 3}, effects: {shifts: {riverCrossingDifficulty: -40}}}
        Secure: {name: Bar both ends}
        OpenSite: {name: Post a bridge ward}
        DevelopSite: {name: Build a gatehouse}
        Raze: {name: Throw it down, rewards: {stone: 14}, effects: {shifts: {riverCrossingDifficulty: 40, demonPressure: -5}}}
      modifiers:
        - {until: Handled, add: {RouteSafety: -4}}
        - {from: Handled, add: {RouteSafety: 12}}

    CaravanCamp:
      causes: [trade, shelter, ways]
      site: WaystationSite
      reveals: {Surveyed: [caravanViability]}
      labels:
        Hinted: rings of blackened stones
        Surveyed: halt that caravans still use
        Secured: stockaded wagon yard
        Developed: caravanserai
      activities:
        Investigate: {name: Ask the drovers about the road, rewards: {maps: 1}, effects: {sight: 2}}
        Trade: {name: Sell hides, costs: {hides: 2}, rewards: {coin: 4 + quality / 25}}
        Secure: {name: Raise a stockade}
        OpenSite: {name: Dig a well and hire a host}
        DevelopSite: {name: Build a caravanserai}
      modifiers: {add: {RestSafety: 6}}

    MountainPass:
      causes: [ways, vantage, rock]
      site: WatchSite
      reveals: {Surveyed: [chokepointScore]}
      labels:
        Hinted: a notch in the skyline
        Surveyed: mule pass, half choked by a slide
        Handled: open pass
        Secured: cairned and watched pass
        Developed: pass fort
      activities:
        Investigate: {name: Climb to the saddle, rewards: {maps: 1}, effects: {sight: 3}}
        ClearWay: {name: Shift the rockslide, rewards: {stone: 5}, effects: {shifts: {travelDifficulty: -30}}}
        Secure: {name: Build cairns}
        OpenSite: {name: Garrison the saddle}
        DevelopSite: {name: Wall the pass}
      modifiers: {from: Handled, add: {RouteSafety: 15}}

    MarketCrossroads:
      causes: [trade, people]
      site: MarketSite
      reveals: {Discovered: [routeImportance]}
      labels:
        Hinted: dust rising from two directions
        Surveyed: quarter-day market
        Secured: market under your peace
        Developed: chartered market
      activities:
        Trade: {name: Buy provisions, costs: {coin: 3}, rewards: {food: 6 + quality / 20}}
        Investigate: {name: Hire at the fair, rewards: {workers: 1}}
        Secure: {name: Proclaim the market peace}
        OpenSite: {name: Put up stalls}
        DevelopSite: {name: Grant a charter}
      modifiers:
        - {add: {SettlementSuitability: 4}}
        - {from: Secured, add: {RouteSafety: 6}}

    OldBoundaryStones:
      causes: [records, masonry]
      labels:
        Hinted: a carved stump in the grass, then another
        Surveyed: march stones of two lost realms
        Secured: your own boundary
        Depleted: row of empty sockets
      activities:
        Study: {name: Read the carvings, rewards: {history: 1, maps: 1}, effects: {sight: 2}}
        Secure: {name: Recut them with your mark, effects: {shifts: {claimability: 15}}}
        Exploit: {name: Cart them off, rewards: {stone: 8}}
      modifiers: {from: Surveyed, add: {SurveyDifficulty: -10}}

    WitchPath:
      causes: [ways, herbs]
      labels:
        Hinted: knotted twigs hung at eye height
        Surveyed: short cut with rules of its own
        Secured: path that knows you
        Destroyed: ordinary thicket
      activities:
        Pick: {name: Gather what grows beside it, rewards: {herbs: 3}}
        Study: {name: Learn the knots, rewards: {maps: 1}, effects: {sight: 2}}
        Consecrate: {name: Tie your own knot, effects: {shifts: {travelDifficulty: -20}}}
        Raze: {name: Burn the charms, needs: {discovery: Surveyed}}
      modifiers:
        - {until: Secured, add: {RestSafety: -8}}
        - {from: Secured, add: {RouteSafety: 10}}

    CliffPath:
      causes: [ways, forage, vantage]
      labels:
        Hinted: goats where there should be no footing
        Surveyed: ledge that goes through, with two bad steps
        Handled: widened ledge
        Secured: roped cliff walk
      activities:
        Pick: {name: Take seabirds' eggs, rewards: {food: 3}}
        ClearWay: {name: Cut steps, rewards: {maps: 1}, effects: {shifts: {travelDifficulty: -8}, sight: 2}}
        Secure: {name: Fix a handrope}
      modifiers:
        - {until: Handled, add: {RouteSafety: -8}}
        - {from: Secured, add: {RouteSafety: 8}}

    LandingBeach:
      causes: [salvage, ways]
      site: HarbourSite
      labels:
        Hinted: a pale strip in the lee of a point
        Surveyed: firm sand, sheltered at any tide
        Secured: marked landing
        Developed: boatyard
      activities:
        Harvest: {name: Collect driftwood, rewards: {timber: 3}}
        Secure: {name: Set leading marks}
        OpenSite: {name: Lay a slipway}
        DevelopSite: {name: Build a boatyard}
      modifiers: {from: Secured, add: {RouteSafety: 6, SettlementSuitability: 2}}

    FerryRoute:
      causes: [ways, trade]
      site: CrossingSite
      labels:
        Hinted: mooring posts that face each other across the water
        Surveyed: short, slack crossing
        Secured: rope ferry
        Developed: regular ferry service
      activities:
        Trade: {name: Carry passengers, needs: {handling: Secured}, rewards: {coin: 3}}
        Secure: {name: String a cable, effects: {shifts: {travelDifficulty: -10}}}
        OpenSite: {name: Hire a ferryman}
        DevelopSite: {name: Build a horse ferry}
      modifiers: [{from: Surveyed, add: {RouteSafety: 8}}, {from: Secured, add: {SeaRange: 3}}]

    SoftGround:
      causes: [clay]
      reveals: {Surveyed: [floodRisk]}
      labels:
        Hinted: grass that is too green and too flat
        Surveyed: quaking ground, probed and flagged
        Handled: corduroy track
        Secured: drained ground
      activities:
        ClearWay: {name: Lay logs across it, costs: {timber: 2}, effects: {shifts: {travelDifficulty: -8}}}
        Secure: {name: Dig drains, rewards: {clay: 4}}
      modifiers:
        - {until: Handled, add: {RouteSafety: -12}}
        - {until: Secured, add: {SettlementSuitability: -8}}
