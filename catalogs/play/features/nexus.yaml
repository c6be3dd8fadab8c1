# The steps of the founding are offered only on the Nexus that the story placed at the start.
play:
  features:
    DormantNexus:
      causes: [nexus, wards]
      site: CoreSite
      reveals: {Surveyed: [nexusCoverage]}
      labels:
        Hinted: a slow pulse under the floor
        Discovered: sleeping crystal
        Surveyed: Dormant Nexus
        Secured: waking Nexus
        Developed: the Core
      activities:
        IdentifyNexus: {name: Read the sleeping crystal, rewards: {wardLore: 1}}
        StabiliseNexus: {name: Wake the Nexus gently, costs: {stone: 1, herbs: 3}}
        EstablishCore: {name: Establish the Core}
        SoundTheShield: {}
        RaiseTheShield: {}
        ScryTheGate: {}
      modifiers: {from: Secured, add: {RestSafety: 15, SettlementSuitability: 10}}

    DamagedWardheart:
      causes: [nexus, wards]
      site: CoreSite
      reveals: {Surveyed: [nexusCoverage]}
      labels:
        Hinted: light leaking between the flagstones
        Discovered: cracked crystal
        Surveyed: Damaged Wardheart
        Secured: bound Wardheart
        Developed: the Core
      activities:
        IdentifyNexus: {name: Trace the cracks, rewards: {wardLore: 2}}
        StabiliseNexus: {name: Bind the Wardheart, costs: {stone: 3}}
        EstablishCore: {name: Establish the Core}
        SoundTheShield: {}
        RaiseTheShield: {}
        ScryTheGate: {}
      modifiers:
        - {until: Secured, add: {RestSafety: -5}}
        - {from: Secured, add: {RestSafety: 15, SettlementSuitability: 10}}

    LeylineAnchor:
      causes: [wards]
      site: WardSite
      reveals: {Surveyed: [nexusCoverage]}
      labels:
        Hinted: a needle that will not settle
        Surveyed: anchor pillar on a living line
        Secured: tuned anchor
        Developed: anchor that feeds the Core
      activities:
        Study: {name: Listen to the line, rewards: {wardLore: 2}, effects: {hints: [Nexus], reach: 4}}
        Consecrate: {name: Tune it, effects: {shifts: {shieldSuppression: 15}, reach: 2}}
        OpenSite: {name: Post a ward keeper}
        DevelopSite: {name: Lead the line to the Core}
        RelightNearWard: {}
        RelightFarWard: {}
        TapLeyline: {}
      modifiers:
        - {from: Secured, add: {ThreatLevel: -6}}
        - {from: Developed, scope: settlement, via: development, add: {SettlementSuitability: 5}}
