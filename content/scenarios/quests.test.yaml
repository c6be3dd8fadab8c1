# A founded settlement with a seasoned hero, and a road of three Locations.
given:
  core: here
  actor: {holdings: {act: 1, survey: 100, combat: 100, scholarship: 100, stone: 60, timber: 40, herbs: 20, metal: 4, workers: 6, food: 30}}
  neighbours:
    near: {}
    mid: {beyond: near}
    far: {beyond: mid}

scenarios:
  From the Core to the shield, with no lore at all:
    given:
      neighbours: {west: {}, waste: {beyond: west}}
      features:
        nexus: {template: DormantNexus, discovery: Surveyed, handling: Developed, siteState: Developed}
        stones: {template: StandingStones, in: mid, discovery: Hidden}
        shrine: {template: OldShrine, in: west, discovery: Surveyed}
        gate: {template: LesserGate, in: waste, discovery: Hidden}
    steps:
      - finish: SoundTheShield
        expect: {chains: {wards: 1}, features: {stones: {discovery: Hinted}}}
      - finish: ScryTheGate
        expect: {features: {gate: {discovery: Hinted}}}
      - travel: mid
      - finish: FollowClue
      - finish: SurveyFeature
      - finish: RelightNearWard
      - travel: west
      - finish: RelightFarWard
      - travel: here
      - finish: MakeCamp
        expect: {chains: {wards: 3}, blockers: {RaiseTheShield: lacks}}

      - travel: waste
      - finish: BreakTheHost
      - grant: {vigour: 100}
      - finish: BindTheGate
        expect: {chains: {gate: 3}, holdings: {sealedGates: 1}, features: {gate: {siteState: Sealed}}}
      - travel: here
      - finish: RaiseTheShield
        expect: {ending: ShieldRaised, events: [ChainAdvanced, Ended]}

  A gate that was sealed long ago is passed over for one that is open:
    given:
      features:
        nexus: {template: DormantNexus}
        old: {template: LesserGate, in: near, discovery: Surveyed, handling: Secured, siteState: Sealed}
        open: {template: DemonGate, in: far, discovery: Hidden}
    steps:
      - finish: ScryTheGate
        expect: {features: {open: {discovery: Hinted}}}

  The archive sends for its annals, which are there even where the world has no such ruin:
    given:
      features: {archive: {template: ArchiveRuin, discovery: Surveyed, handling: Handled}}
    steps:
      - deny: {offered: RestoreAnnals}
      - finish: ReadCatalogue
        deny: {offered: ReadCatalogue}
      - travel: mid
        expect: {templates: {BuriedRuins: 1}}
      - finish: FollowClue
      - finish: SurveyFeature
      - finish: FindAnnals
      - travel: here
      - finish: RestoreAnnals
        expect: {chains: {archive: 3}, holdings: {history: 2, research: 3, wardLore: 2}}

  The Forge Core clue leads to the Forge Core:
    given:
      features:
        forge: {template: AncientForgeRuin, discovery: Surveyed}
        mine: {template: CollapsedMine, in: far, discovery: Surveyed}
    steps:
      - attempt: TraceForgeCore
        refused: lacks
      - edit: {on: forge, finish: Excavate}
      - finish: TraceForgeCore
      - travel: far
      - finish: RecoverForgeCore
      - travel: here
      - finish: SeatForgeCore
        expect: {chains: {forge: 3}, holdings: {forgeCore: 1}}

  The Nexus clue leads to a line that feeds the shield:
    given:
      features:
        ruin: {template: OvergrownRuin}
        anchor: {template: LeylineAnchor, in: mid, discovery: Surveyed}
    steps:
      - attempt: TraceLeyline
        refused: lacks
      - grant: {nexusClue: 1}
      - finish: TraceLeyline
      - travel: mid
      - finish: TapLeyline
        expect: {chains: {leyline: 2}, holdings: {shield: 125, wardLore: 3}}

  A gate warning leads to the next gate, before it opens:
    given:
      features:
        camp: {template: RefugeeCamp}
        crack: {template: MinorFissure, in: far, discovery: Hidden}
    steps:
      - attempt: HeedWarnings
        refused: lacks
      - grant: {gateWarning: 1}
      - finish: HeedWarnings
        expect: {features: {crack: {discovery: Hinted}}}
      - travel: far
      - finish: FollowClue
      - finish: SurveyFeature
      - finish: ForestallGate
        expect: {chains: {warning: 2}, features: {crack: {siteState: Sealed}}}
