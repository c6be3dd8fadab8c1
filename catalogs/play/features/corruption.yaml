# Taint and its sources. Their pressure works whether or not anyone has found them. A clue needs room and a budget, so a
# gate tries several kinds. To grow worse takes no more room, so that is how most of the land is lost.
play:
  features:
    BlackAshPatch:
      causes: [taint, demons]
      site: CleansingSite
      reveals: {Discovered: [corruption]}
      labels:
        Hinted: a dark stain on the land
        Surveyed: ash that is still creeping outward
        Handled: limed and turned ash
        Secured: green shoots in the ash
        Developed: cleansing ground
      activities:
        Cleanse: {name: Lime and turn it, rewards: {shards: 1}, effects: {shifts: {corruption: -15}}}
        Secure: {name: Sow it with clover}
        OpenSite: {name: Station cleansers, effects: {shifts: {corruption: -10}, reach: 1}}
        DevelopSite: {name: Build lime kilns, effects: {shifts: {corruption: -15}, reach: 2}}
      modifiers: {until: Handled, add: {RestSafety: -15, FoodOutput: -2}}
      pressure: {spreads: {corruption: 0.4}, reach: 0, escalatesTo: MinorFissure, escalatesAfter: 700}

    BlightedField:
      causes: [taint, crops]
      site: CleansingSite
      obvious: true
      reveals: {Discovered: [corruption]}
      labels:
        Hinted: a greyness at the edge of sight
        Surveyed: blight, rooted a spade deep
        Handled: burnt-over field
        Secured: recovering field
        Developed: reclaimed land
      activities:
        Cleanse: {name: Burn off the blight, effects: {shifts: {corruption: -20}, reach: 1}}
        Secure: {name: Ditch its edges}
        OpenSite: {name: Station cleansers, effects: {shifts: {corruption: -10}, reach: 1}}
        DevelopSite: {name: Put it under the plough, rewards: {food: 6}}
      modifiers: {until: Handled, add: {RestSafety: -15, SettlementSuitability: -15}, times: {FoodOutput: 0.5}}
      pressure: {spreads: {corruption: 0.5}, reach: 1, clues: [BlightedCrop], clueEvery: 300}

    BlightedCrop:
      causes: [taint, crops]
      reveals: {Surveyed: [corruption]}
      labels:
        Hinted: a harvest that nobody has taken
        Surveyed: black grain, with a few clean rows
        Handled: rogued field
        Destroyed: burnt crop
      activities:
        Cleanse: {name: Rogue out the black ears, rewards: {food: 4}, effects: {shifts: {corruption: -8}}}
        Raze: {name: Burn the rest, effects: {shifts: {corruption: -6}}}
      modifiers: {until: Handled, times: {FoodOutput: 0.6}}

    DeadGrove:
      causes: [taint, wood]
      reveals: {Discovered: [corruption]}
      labels:
        Hinted: a wood with no birdsong
        Surveyed: dead trees that feed the taint by their roots
        Handled: grove with its roots cut
        Secured: replanted grove
        Depleted: cleared deadfall
      activities:
        Cleanse: {name: Cut the roots, effects: {shifts: {corruption: -15}}}
        Consecrate: {name: Plant rowan among them, effects: {shifts: {shieldSuppression: 5}}}
        Exploit: {name: Fell the dead wood, needs: {handling: Handled}, rewards: {timber: 14}}
      modifiers: {until: Handled, add: {RestSafety: -12}, times: {WoodOutput: 0.5}}
      pressure: {spreads: {corruption: 0.3}, reach: 0}

    TaintedRunoff:
      causes: [taint, freshWater]
      reveals: {Surveyed: [waterReliability, taintGrowth]}
      labels:
        Hinted: a sheen on the water
        Surveyed: tainted seep that feeds the stream
        Handled: dammed seep
        Secured: reed and charcoal filter
      activities:
        Study: {name: Follow it upstream, rewards: {gateWarning: 1}, effects: {hints: [Corruption], reach: 2}}
        Cleanse: {name: Dam the seep, effects: {shifts: {corruption: -10}, reach: 1}}
        Secure: {name: Build a filter bed, effects: {shifts: {waterReliability: 8}}}
        HeedWarnings: {}
      modifiers: {until: Handled, add: {RestSafety: -10, FoodOutput: -2}}
      pressure: {spreads: {corruption: 0.4}, reach: 1}

    CorruptedLeylineTrace:
      causes: [taint, wards, demons]
      site: WardSite
      reveals: {Surveyed: [gateShadow]}
      labels:
        Hinted: a hum that sets the teeth on edge
        Surveyed: ley line, flowing the wrong way
        Handled: stilled ley line
        Secured: ley line turned homeward
        Developed: ward on the ley line
      activities:
        Study: {name: Feel out where it flows, needs: {safety: false}, rewards: {wardLore: 1, gateWarning: 1}, effects: {hints: [Corruption], reach: 4}}
        Cleanse: {name: Earth the line, rewards: {shards: 1}, effects: {shifts: {corruption: -18}, reach: 2}}
        Consecrate: {name: Turn its flow, effects: {shifts: {shieldSuppression: 12}, reach: 1}}
        OpenSite: {name: Set a pylon on it}
        DevelopSite: {name: Tie it to the Core}
      modifiers: {until: Handled, add: {ThreatLevel: 10, SurveyDifficulty: 12}}
      pressure: {spreads: {corruption: 0.4}, reach: 2}

    MinorFissure:
      causes: [taint, demons]
      site: SealedRiftSite
      reveals: {Surveyed: [taintGrowth]}
      labels:
        Hinted: a strip where the frost never lies
        Surveyed: widening crack, which will not stay small
        Secured: plugged crack
      activities:
        Seal: {name: Plug it, needs: {holdings: {scholarship: 20}}, rewards: {shards: 1}, effects: {shifts: {corruption: -20}, reach: 1}}
        ForestallGate: {}
      modifiers: {until: Handled, add: {ThreatLevel: 8, RestSafety: -12}}
      pressure: {spreads: {corruption: 0.6}, reach: 1, escalatesTo: DemonFissure, escalatesAfter: 300, clues: [BlackAshPatch], clueEvery: 200}

    DemonFissure:
      causes: [taint, demons]
      site: CleansingSite
      hostile: true
      obvious: true
      reveals: {Surveyed: [taintGrowth, gateShadow]}
      labels:
        Hinted: a red glow under the clouds
        Surveyed: chasm on the point of opening
        Handled: quenched chasm
        Secured: warded chasm
        Developed: cleansing works over the chasm
      activities:
        Study: {name: Gauge its pulse, needs: {safety: false}, rewards: {gateWarning: 1}, effects: {hints: [Corruption], reach: 4}}
        Seal: {name: Seal the chasm, rewards: {shards: 2 + strength / 40}, effects: {site: SealedRiftSite, shifts: {corruption: -30}, reach: 2}}
        Cleanse: {name: Quench it, rewards: {shards: 1}, effects: {shifts: {corruption: -20}, reach: 2}}
        Secure: {name: Ring it with wards}
        OpenSite: {name: Draw the taint back down it, effects: {shifts: {corruption: -20}, reach: 2}}
        DevelopSite: {name: Build the cleansing works, effects: {shifts: {corruption: -20}, reach: 3}}
        ForestallGate: {}
      modifiers: {until: Handled, add: {ThreatLevel: 22, RouteSafety: -20, RestSafety: -35}}
      pressure: {spreads: {corruption: 0.9}, reach: 2, escalatesTo: LesserGate, escalatesAfter: 600, clues: [DemonTracks, BlackAshPatch], clueEvery: 200}

    LesserGate:
      causes: [demons]
      site: SealedRiftSite
      hostile: true
      barsRoute: true
      obvious: true
      reveals: {Discovered: [gateShadow]}
      labels:
        Hinted: a shadow with nothing to cast it
        Surveyed: small gate, held open from the far side
        Secured: sealed doorway
      activities:
        Assault: {name: Kill its wardens, rewards: {shards: 2}}
        Seal: {name: Seal the gate, needs: {holdings: {scholarship: 35}}, costs: {shards: 1}, rewards: {gateWarning: 1, sealedGates: 1}, effects: {gives: {shield: 15}}}
        BreakTheHost: {}
        BindTheGate: {}
      modifiers: {until: Handled, add: {ThreatLevel: 30, RouteSafety: -35, RestSafety: -50}}
      pressure: {spreads: {corruption: 0.9}, reach: 2, clues: [DemonTracks, BlackAshPatch, BlightedCrop], clueEvery: 160}

    DemonGate:
      causes: [demons]
      site: SealedRiftSite
      hostile: true
      barsRoute: true
      obvious: true
      reveals: {Discovered: [gateShadow]}
      labels:
        Hinted: a bruise in the sky
        Surveyed: great gate, with a host before it
        Secured: sealed great gate
      activities:
        Assault: {name: Break the host, needs: {holdings: {combat: 50}}, rewards: {shards: 4}}
        Seal: {name: Seal the great gate, needs: {holdings: {scholarship: 50, act: 1}}, costs: {shards: 2, stone: 6}, rewards: {gateWarning: 2, sealedGates: 1}, effects: {gives: {shield: 25}}}
        BreakTheHost: {}
        BindTheGate: {}
      modifiers: {until: Handled, add: {ThreatLevel: 45, RouteSafety: -50, RestSafety: -70}}
      pressure: {spreads: {corruption: 1.2}, reach: 3, clues: [DemonTracks, BlackAshPatch, BlightedCrop, MinorFissure, DeadGrove, BlightedField], clueEvery: 100}
