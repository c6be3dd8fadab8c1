# Each is a threat from its discovery until it is handled.
play:
  features:
    BanditCamp:
      causes: [loot, people]
      site: ThreatSite
      hostile: true
      barsRoute: true
      labels:
        Hinted: smoke where nobody should live
        Surveyed: stockade of two dozen robbers
        Handled: abandoned stockade
        Secured: your own stockade
        Destroyed: burnt-out camp
      activities:
        SurveyFeature: {name: Count their fires, effects: {siteState: Wild}}
        Fight: {name: Storm the stockade, rewards: {coin: 6 + strength / 8, food: 4}, effects: {shifts: {banditPressure: -25}, reach: 1}}
        Secure: {name: Free the captives and hold it, rewards: {workers: 1}, effects: {siteState: Secured}}
        Raze: {name: Burn it, rewards: {metal: 3}}
      modifiers:
        - {until: Handled, add: {ThreatLevel: 20, RouteSafety: -25, RestSafety: -15}}
        - {from: Secured, add: {RestSafety: 8}}

    AmbushSite:
      causes: [loot, wood]
      hostile: true
      barsRoute: true
      labels:
        Hinted: fresh axe marks beside the road
        Surveyed: prepared ambush, with its hides known
        Handled: sprung ambush
        Secured: opened-out bend
      activities:
        Fight: {name: Turn the ambush, rewards: {coin: 4, metal: 1}, effects: {shifts: {banditPressure: -12}}}
        Secure: {name: Cut back the verges, rewards: {timber: 5}}
      modifiers:
        - {until: Handled, add: {ThreatLevel: 12, RouteSafety: -25}}
        - {from: Secured, add: {RouteSafety: 5}}

    AmbushGrass:
      causes: [game]
      labels:
        Hinted: stems that move against the wind
        Surveyed: tall grass, crossed by hidden runs
        Handled: mown ride
        Destroyed: burnt stubble
      activities:
        Stalk: {name: Beat the grass, rewards: {food: 2, hides: 1}}
        ClearWay: {name: Mow a ride through it}
        Raze: {name: Burn it off, effects: {shifts: {cover: -10}}}
      modifiers: {until: Handled, add: {ThreatLevel: 6, RouteSafety: -10, SurveyDifficulty: 10}}

    PredatorTrail:
      causes: [game]
      hostile: true
      reveals: {Discovered: [predatorPressure]}
      labels:
        Hinted: a gnawed bone
        Surveyed: nightly round of a wolf pack
        Handled: cold trail
        Secured: trapped trail
      activities:
        Fight: {name: Hunt down the pack, rewards: {hides: 3 + strength / 30}, effects: {shifts: {predatorPressure: -25}, reach: 1}}
        Secure: {name: Dig wolf pits}
      modifiers:
        - {until: Handled, add: {ThreatLevel: 10, RestSafety: -20}}
        - {from: Secured, add: {RestSafety: 4}}

    DemonNest:
      causes: [demons, salvage]
      site: ThreatSite
      hostile: true
      barsRoute: true
      obvious: true
      reveals: {Handled: [gateShadow, taintGrowth]}
      labels:
        Hinted: a reek of hot iron
        Surveyed: nest with a brood in it
        Handled: emptied nest
        Destroyed: caved-in nest
      activities:
        SurveyFeature: {name: Watch the burrow, effects: {siteState: Wild}}
        Fight: {name: Kill the brood, needs: {holdings: {combat: 25}}, rewards: {shards: 1 + strength / 40, metal: 3}, effects: {shifts: {demonPressure: -20}, reach: 2, hints: [Corruption]}}
        Raze: {name: Cave it in, effects: {shifts: {corruption: -8}}}
      modifiers: {until: Handled, add: {ThreatLevel: 30, RouteSafety: -30, RestSafety: -40}}
      pressure: {spreads: {demonPressure: 0.5}, reach: 1, clues: [DemonTracks], clueEvery: 200}

    DemonTracks:
      causes: [demons]
      hostile: true
      minKnowledge: Sighted
      reveals: {Discovered: [demonPressure]}
      labels:
        Hinted: scorch marks, evenly spaced
        Surveyed: a hunting party's trail, days old
        Handled: trail that ends in ash
      activities:
        Study: {name: Follow them back, needs: {safety: false}, rewards: {gateWarning: 1}, effects: {hints: [Corruption, Threat], reach: 3}}
        Fight: {name: Run down the hunters, rewards: {shards: 1}, effects: {shifts: {demonPressure: -8}}}
        HeedWarnings: {}
      modifiers: {until: Handled, add: {ThreatLevel: 10, RouteSafety: -10, RestSafety: -15}}
      pressure: {spreads: {demonPressure: 0.1}, reach: 0, escalatesTo: DemonNest, escalatesAfter: 900}

    SmugglerCove:
      causes: [loot, trade, boats]
      site: HarbourSite
      hostile: true
      labels:
        Hinted: a shuttered lantern on the cliff
        Surveyed: cove with a crew and a full cave
        Handled: deserted cove
        Secured: your own hidden landing
        Developed: customs harbour
      activities:
        Trade: {name: Buy what fell off a ship, needs: {safety: false}, costs: {coin: 4}, rewards: {metal: 3}}
        Fight: {name: Take the cove, rewards: {coin: 8 + quality / 8, boat: 1}, effects: {shifts: {banditPressure: -15}}}
        Secure: {name: Chain the inlet}
        OpenSite: {name: Berth your own boats}
        DevelopSite: {name: Build a customs house}
      modifiers: {until: Handled, add: {ThreatLevel: 10, RouteSafety: -10}}

    DangerousCurrent:
      causes: [ways]
      barsRoute: true
      obvious: true
      labels:
        Hinted: a seam in the water
        Surveyed: tide race, slack for one hour in six
        Handled: race with a known passage
        Secured: buoyed passage
      activities:
        ClearWay: {name: Find the slack passage, rewards: {maps: 1}}
        Secure: {name: Buoy the passage}
      modifiers:
        - {until: Handled, add: {RouteSafety: -35}}
        - {from: Secured, add: {RouteSafety: 5}}
