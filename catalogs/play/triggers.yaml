# What happens unasked. Triggers that fall on one tick fire in the order of their ids.
play:
  signals:
    attack:
      description: An unseen threat has struck, so a host may show the fight.
      values: [risk, strength]

  triggers:
    # The body. Hunger comes before Meal, so the last ration still counts.
    Hunger: {name: Hunger, every: 10, when: food < 1, effects: {gives: {health: -10}}}
    Meal: {name: A meal, every: 10, when: food >= 1, effects: {gives: {food: -1}}}
    NexusLight:
      name: The light of the Nexus
      every: 10
      when: act >= 1 && food >= 1 && health < 100 && nexusCoverage >= 25
      effects: {gives: {health: round(nexusCoverage / 12)}}

    # What is hidden still acts. Scouting hints every threat, and a Hinted one does a third of the harm.
    Ambush:
      name: Ambush
      onEntry: true
      during: [MakeCamp, Rest, SecureLand, Secure, Claim, BuildOutpost]
      from: hostile
      unseen: true
      spoils: true
      effects:
        gives: {health: -round((18 + risk / 3) / (1 + 2 * hinted))}
        signals: {attack: {risk: risk, strength: strength}}

    # Risk
    Wounds:
      name: Wounds
      during: [Fight, Assault, Delve, BreakTheHost, RecoverForgeCore]
      from: target
      chance: 0.3 + risk / 150
      effects: {gives: {health: -round((8 + risk / 4) * (1 - combat / 200) * (1 - 0.25 * armour - 0.25 * forgeCore))}}
    Mishap:
      name: A mishap
      during: [ClearWay, Enter, Raze, StabiliseNexus]
      duringFamilies: [Excavate, Exploit, Harvest, Hunt]
      from: target
      chance: risk / 150
      effects: {gives: {health: -round(4 + risk / 6)}}
    Taint:
      name: The taint bites
      duringFamilies: [Survey, Forage, Hunt, Gather, Investigate, Secure, Harvest, Excavate, Consecrate, Cleanse, BuildOutpost, DevelopSite, Study, Seal, Exploit]
      from: pressure
      chance: risk / 150
      effects: {gives: {health: -round(3 + risk / 12)}}

    # Staying by a gate, or in the scar that it leaves.
    GateHost:
      name: Demons come through
      every: 5
      from: pressure
      templates: [DemonGate, LesserGate, DemonFissure]
      effects: {gives: {health: '-round(risk / (10 + min(gateWarning, 5)))'}}
    Miasma: {name: Miasma, every: 10, when: corruption >= 40, effects: {gives: {health: -round(corruption / 15)}}}

    # The clock of the story. It counts from when a game is begun or an older save is opened.
    ShieldWanes: {name: The shield wanes, every: 20, per: faction, effects: {gives: {shield: -1}}}

    # Held land
    Yield:
      name: The land's yield
      every: 50
      per: land
      effects:
        gives:
          food: round(FoodOutput)
          timber: round(WoodOutput)
          metal: round(MetalOutput)
          coin: round((districtSuitability + SettlementSuitability) / 50)
    TaintCreeps: {name: The taint creeps in, every: 50, per: land, when: taintGrowth >= 10, effects: {shifts: {corruption: taintGrowth / 10}}}
