# A young settlement, well stocked, with hills to the east.
given:
  core: here
  actor: {holdings: {act: 1, workers: 6, timber: 40, stone: 30, food: 20, combat: 60, craft: 60}}
  neighbours:
    hills: {knowledge: Surveyed, facts: {orePotential: 60}}

scenarios:
  A vein becomes a mine:
    given:
      features: {vein: {template: OreVein, in: hills}}
    steps:
      - attempt: SurveyFeature on vein
        in: hills
        refused: not-present
      - travel: hills
      - finish: SurveyFeature on vein
      - finish: Excavate on vein
        expect: {holdings: {metal: 3}}
      - finish: Secure on vein
        expect: {blockers: {OpenSite: needs-control}}

      - finish: MakeCamp
      - finish: SecureLand
      - finish: Claim
        expect: {control: Claimed}
      - finish: OpenSite on vein
        expect: {blockers: {DevelopSite: needs-designation}}
      - finish: DesignateIndustry
      - finish: DevelopSite on vein
        expect:
          features: {vein: {handling: Developed, siteState: Developed}}
          channels: {MetalOutput: 6..}

  Bandits must go before the land can be worked:
    given:
      neighbours: {hills: {facts: {threat: 20, banditPressure: 40}}}
      features: {camp: {template: BanditCamp, in: hills}}
    steps:
      - travel: hills
        expect: {at: hills, channels: {ThreatLevel: 40}}
      - attempt: GatherMaterials
        refused: threat-present
      - finish: Fight on camp
        expect:
          activities: GatherMaterials
          facts: {banditPressure: 15}
          channels: {ThreatLevel: 20}

  Water takes a boat:
    given:
      kind: land-coastal
      facts: {seaAdjacency: 30}
      neighbours: {bay: {kind: water-coast}}
    steps:
      - travel: bay
        refused: needs-vessel
      - finish: BuildBoat
      - travel: bay
        expect: {at: bay}
