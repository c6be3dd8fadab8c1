# Places to get out of the weather, and one that gives no cover.
play:
  features:
    LoneHill:
      causes: [shelter, vantage]
      site: WatchSite
      labels:
        Hinted: a hump on the horizon
        Surveyed: steep knoll with a dry lee
        Secured: ditched hilltop camp
        Developed: hill fort
      activities:
        Investigate: {name: Climb it, rewards: {maps: 1}, effects: {sight: 2}}
        Rest: {name: Sleep in the lee, rewards: {vigour: 55}}
        Secure: {name: Ditch the summit}
        OpenSite: {name: Post a lookout}
        DevelopSite: {name: Raise a rampart}
      modifiers:
        - {add: {RestSafety: 8}}
        - {from: Secured, add: {ThreatLevel: -5}}

    WindbreakCopse:
      causes: [shelter, wood]
      site: RefugeSite
      labels:
        Hinted: a dark smudge on the open land
        Surveyed: pine belt, calm on its lee side
        Secured: laid hedge and hearth
        Developed: sheltered steading
        Depleted: windswept stumps
      activities:
        Rest: {name: Sleep out of the wind, rewards: {vigour: 55}}
        Harvest: {name: Gather deadwood, rewards: {timber: 2 + quality / 40}}
        Secure: {name: Lay the hedge, effects: {shifts: {windExposure: -10}}}
        OpenSite: {name: Put up a bothy}
        DevelopSite: {name: Build a steading}
        Exploit: {name: Fell the belt, rewards: {timber: 12}, effects: {shifts: {windExposure: 15}}}
      modifiers: {add: {RestSafety: 8}}

    EarthenRise:
      causes: [shelter, relics]
      site: RefugeSite
      reveals: {Surveyed: [floodRisk]}
      labels:
        Hinted: a long, low swell in the ground
        Surveyed: old rampart, dry in any flood
        Secured: palisaded bank
        Developed: walled refuge
      activities:
        Rest: {name: Sleep on dry ground, rewards: {vigour: 50}}
        Study: {name: Cut a trench through it, rewards: {history: 1}}
        Secure: {name: Top it with a palisade, effects: {shifts: {defensibility: 10}}}
        OpenSite: {name: Build a gate}
        DevelopSite: {name: Face it with stone}
      modifiers:
        - {add: {RestSafety: 6}}
        - {from: Secured, add: {SettlementSuitability: 5}}

    ExposedApproach:
      causes: [vantage]
      reveals: {Discovered: [visibility, cover]}
      labels:
        Hinted: a feeling of being watched
        Surveyed: bare mile, with dead ground at one side
        Handled: sunken way
        Secured: killing ground under your eye
      activities:
        ClearWay: {name: Dig a covered way, effects: {shifts: {cover: 8}}}
        Secure: {name: Range it from a hide, rewards: {maps: 1}}
      modifiers:
        - {until: Handled, add: {RouteSafety: -12, RestSafety: -10}}
        - {from: Secured, add: {ThreatLevel: -4}}

    CaveMouth:
      causes: [shelter, ore]
      site: DungeonSite
      labels:
        Hinted: bats rising at dusk
        Surveyed: dry cave that goes deep
        Secured: explored caverns
        Depleted: gutted caverns
      activities:
        SurveyFeature: {name: Trace the draught, effects: {siteState: Wild}}
        Rest: {name: Sleep under the overhang, rewards: {vigour: 55}}
        Enter: {name: Squeeze past the fall}
        Delve: {name: Explore the caverns, rewards: {metal: 4}, effects: {reveals: [orePotential, rareMineralPotential]}}
        Exploit: {name: Strip the seams, needs: {siteState: Secured}, rewards: {metal: 10 + quality / 10}}
        RecoverForgeCore: {}
      modifiers: {add: {RestSafety: 8}}
