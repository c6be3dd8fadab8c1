# The founding, the two quests that win the game, four that help, and the endings.
# Victory asks only for what can always be gathered again, so no game can have passed it by.
play:
  endings:
    ShieldRaised:
      name: The shield is raised
      description: Found the Core. From its Nexus, relight the wards and seal a gate, and then raise the shield.
      won: true
      when: shieldRaised >= 1
    Fallen:
      name: Fallen
      description: Hunger, wounds and taint take health. With none left, the story ends.
      won: false
      when: health <= 0
    ShieldFailed:
      name: The shield has failed
      description: The old shield wanes as time passes. Sealed rifts, relit wards and relics win some of it back.
      won: false
      when: shield <= 0

  founding:
    steps:
      - {activity: InvestigateRuin, slot: clue}
      - {activity: IdentifyNexus, slot: nexus}
      - {activity: StabiliseNexus, slot: nexus}
      - {activity: EstablishCore, slot: nexus}

  chains:
    wards:
      name: The ring of wards
      description: Relight two wards and, once a gate is sealed, raise the shield from the Nexus.
      steps:
        - {activity: SoundTheShield, anyOf: [DormantNexus, DamagedWardheart]}
        - {activity: RelightNearWard, anyOf: [WardRuin, LeylineAnchor, StandingStones, OldShrine], minHops: 2}
        - {activity: RelightFarWard, anyOf: [WardRuin, LeylineAnchor, StandingStones, OldShrine], minHops: 3}
        - {activity: RaiseTheShield, anyOf: [DormantNexus, DamagedWardheart]}
    gate:
      name: The nearest gate
      description: No shield can be raised while the gate that gnaws at it is open. Take stone, herbs and food.
      steps:
        - {activity: ScryTheGate, anyOf: [DormantNexus, DamagedWardheart]}
        - {activity: BreakTheHost, anyOf: [LesserGate, DemonGate]}
        - {activity: BindTheGate, anyOf: [LesserGate, DemonGate]}

    archive:
      name: The lost annals
      description: The archive's catalogue names a volume that was carried off.
      steps:
        - {activity: ReadCatalogue, anyOf: [ArchiveRuin]}
        - {activity: FindAnnals, anyOf: [BuriedRuins, FallenWatchtower, SealedBarrow], minHops: 2}
        - {activity: RestoreAnnals, anyOf: [ArchiveRuin]}
    forge:
      name: The Forge Core
      description: The smiths hid the heart of their forge underground.
      steps:
        - {activity: TraceForgeCore, anyOf: [AncientForgeRuin]}
        - {activity: RecoverForgeCore, anyOf: [CollapsedMine, CaveMouth], minHops: 2}
        - {activity: SeatForgeCore, anyOf: [AncientForgeRuin]}
    leyline:
      name: The line that fed the Nexus
      description: The marks in the ruin point to an anchor that could feed the shield again.
      steps:
        - {activity: TraceLeyline, anyOf: [OvergrownRuin, WardRuin]}
        - {activity: TapLeyline, anyOf: [LeylineAnchor], minHops: 2}
    warning:
      name: The next gate
      description: The warnings agree on where the ground will open next.
      steps:
        - {activity: HeedWarnings, anyOf: [DemonTracks, RefugeeCamp, TaintedRunoff]}
        - {activity: ForestallGate, anyOf: [MinorFissure, DemonFissure]}

  activities:
    SoundTheShield:
      name: Sound the shield
      description: Feel along it for the wards that once held it up.
      family: Study
      needs: {holdings: {act: 1}}
      costs: {vigour: 10}
      ticks: 2
      trains: {scholarship: 2}
    RelightNearWard:
      name: Relight the first ward
      family: Consecrate
      needs: {discovery: Surveyed}
      costs: {stone: 2, herbs: 1, vigour: 15}
      ticks: 3
      progress: 100 * (20 + scholarship + 3 * wardLore) / (60 + interactionDifficulty)
      trains: {scholarship: 2}
      effects: {gives: {shield: 5}, shifts: {shieldSuppression: 10}, reach: 1}
    RelightFarWard:
      name: Relight the second ward
      family: Consecrate
      needs: {discovery: Surveyed}
      costs: {stone: 2, herbs: 1, vigour: 15}
      ticks: 3
      progress: 100 * (20 + scholarship + 3 * wardLore) / (80 + interactionDifficulty)
      trains: {scholarship: 2}
      effects: {gives: {shield: 5}, shifts: {shieldSuppression: 10}, reach: 1}
    RaiseTheShield:
      name: Raise the shield
      description: Join the wards to the Nexus. This wins the game.
      family: Consecrate
      needs: {holdings: {sealedGates: 1}}
      costs: {stone: 8, timber: 8, workers: 2, vigour: 20}
      ticks: 5
      progress: 34
      rewards: {shieldRaised: 1}

    ScryTheGate:
      name: Scry for the gate
      description: Find where the shield is pressed hardest.
      family: Study
      needs: {holdings: {act: 1}}
      costs: {vigour: 10}
      ticks: 2
      trains: {scholarship: 2}
    BreakTheHost:
      name: Cut a way to the gate
      family: Clear
      costs: {vigour: 20}
      ticks: 2
      progress: 100 * (25 + combat) / (40 + interactionDifficulty)
      trains: {combat: 3}
      rewards: {shards: 2}
      effects: {discovery: Surveyed}
    BindTheGate:
      name: Bind the gate to the Nexus
      description: The spread stops. The taint that is already in the land stays until it is cleansed.
      family: Seal
      costs: {stone: 2, herbs: 1, vigour: 15}
      ticks: 3
      progress: 100 * (20 + scholarship + 3 * wardLore) / (60 + interactionDifficulty)
      trains: {scholarship: 2}
      rewards: {sealedGates: 1}
      effects: {handling: Secured, siteState: Sealed, gives: {shield: 15}}

    ReadCatalogue: {name: Read the catalogue, family: Study, needs: {handling: Handled, safety: true}, costs: {vigour: 8}, ticks: 2}
    FindAnnals:
      name: Search for the annals
      family: Investigate
      needs: {discovery: Surveyed}
      costs: {vigour: 12}
      ticks: 2
      progress: 100 * (20 + survey) / (30 + surveyDifficulty)
      causes: [records]
      rewards: {history: 2}
    RestoreAnnals: {name: Restore the annals, family: Study, costs: {vigour: 10}, ticks: 3, causes: [wards], rewards: {research: 3, wardLore: 2}}

    TraceForgeCore: {name: Read the smiths' last marks, family: Study, needs: {holdings: {forgeCoreClue: 1}}, costs: {vigour: 8}, ticks: 2}
    RecoverForgeCore:
      name: Bring out the Forge Core
      family: Clear
      needs: {discovery: Surveyed, holdings: {tools: 1}}
      costs: {vigour: 20}
      ticks: 3
      progress: 100 * (15 + combat) / (20 + interactionDifficulty)
      trains: {combat: 2}
    SeatForgeCore:
      name: Seat the Forge Core
      description: What is forged on it turns a quarter of every wound.
      family: DevelopSite
      costs: {metal: 4, vigour: 15}
      ticks: 3
      rewards: {forgeCore: 1, tools: 1}

    TraceLeyline: {name: Follow the Nexus clue, family: Study, needs: {holdings: {nexusClue: 1, act: 1}}, costs: {vigour: 8}, ticks: 2}
    TapLeyline:
      name: Turn the line to the shield
      family: Consecrate
      needs: {discovery: Surveyed}
      costs: {herbs: 2, vigour: 15}
      ticks: 3
      rewards: {wardLore: 3}
      effects: {gives: {shield: 25}}

    HeedWarnings: {name: Lay the warnings side by side, family: Study, needs: {holdings: {gateWarning: 1}}, costs: {vigour: 8}, ticks: 2}
    ForestallGate:
      name: Close it before it opens
      family: Seal
      needs: {discovery: Surveyed}
      costs: {stone: 3, herbs: 1, vigour: 20}
      ticks: 3
      rewards: {shards: 2}
      effects: {handling: Secured, site: SealedRiftSite, siteState: Sealed, gives: {shield: 10}}
