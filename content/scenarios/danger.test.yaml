# What is hidden still acts, work has risks, and time does harm. A test's seed is fixed, so what chance decides is too.
given:
  neighbours: {bend: {knowledge: Sighted}}

scenarios:
  An unseen threat strikes whoever walks in, and ends the journey:
    given:
      neighbours: {town: {beyond: bend}}
      features: {ambush: {template: AmbushSite, in: bend, discovery: Hidden, risk: 54}}
    steps:
      - travel: town
        expect:
          at: bend
          fired: Ambush
          holdings: {health: 64}
          features: {ambush: {discovery: Discovered}}
          signals: {attack: {risk: 54}}

  Scouting first pays:
    given:
      actor: {holdings: {survey: 0}}
      features: {ambush: {template: AmbushSite, in: bend, discovery: Hidden, risk: 54}}
    steps:
      - finish: Scout
        in: bend
        expect: {features: {ambush: {discovery: Hinted}}}
      - travel: bend
        expect: {holdings: {health: 88}}

  A threat that is known springs no ambush:
    given:
      features: {ambush: {template: AmbushSite, in: bend, risk: 54}}
    steps:
      - travel: bend
        expect: {holdings: {health: 100}}
        deny: {fired: Ambush, signals: {attack: {}}}

  Nobody camps beside a hidden threat:
    given:
      actor: {holdings: {vigour: 10}}
      features: {ambush: {template: AmbushSite, discovery: Hidden}}
    steps:
      - attempt: MakeCamp
        expect: {fired: Ambush, holdings: {vigour: 10, health: 82}, features: {ambush: {discovery: Discovered}}}

  No land is secured over a hinted threat:
    given:
      knowledge: Surveyed
      features: {camp: {template: BanditCamp, discovery: Hinted}}
    steps:
      - attempt: SecureLand
        expect: {fired: Ambush, knowledge: Surveyed, blockers: {SecureLand: threat-present}}

  A risky foe wounds, and armour turns some of it:
    given:
      actor: {companions: squire, holdings: {hides: 4}}
      features: {camp: {template: BanditCamp, risk: 100}}
    steps:
      - attempt: Fight
        expect: {fired: Wounds, holdings: {health: 70}}
      - {as: squire, finish: StitchArmour}
      - {as: squire, attempt: Fight, expect: {holdings: {health: 78}}}

  Risky ground hurts those who dig it:
    given:
      features: {mine: {template: CollapsedMine, discovery: Surveyed, risk: 100}}
    steps:
      - finish: Excavate
        expect: {fired: Mishap, holdings: {health: ..79}}

  Pressure makes local work risky, and shows itself by that:
    given:
      features: {crack: {template: MinorFissure, discovery: Hidden, risk: 100}}
    steps:
      - finish: GatherMaterials
      - finish: Forage
      - finish: Hunt
        expect: {holdings: {health: ..89}, features: {crack: {discovery: Discovered}}}

  Waiting at a gate is death:
    given:
      features: {gate: {template: DemonGate, risk: 100}}
    steps:
      - pass: 45
        expect: {fired: GateHost, holdings: {health: 10}}
      - pass: 5
        expect: {ending: Fallen}
      - attempt: Hunt
        refused: game-over

  Food runs out, and then health:
    steps:
      - pass: 80
        expect: {holdings: {food: 0, health: 100}}
        deny: {fired: Hunger}
      - pass: 90
        expect: {holdings: {health: 10}}
        deny: {ending: Fallen}
      - pass: 10
        expect: {ending: Fallen}

  Herbs heal, and so does sleep after a meal:
    given:
      actor: {holdings: {health: 40, herbs: 1, food: 0}}
    steps:
      - finish: MakeCamp
        expect: {holdings: {health: 40}}
      - finish: TendWounds
        expect: {holdings: {health: 59, herbs: 0}}
      - grant: {food: 1}
      - finish: MakeCamp
        expect: {holdings: {health: 61..63}}

  A Core that feeds an idle hero still falls with its shield:
    given: {core: here, facts: {foodPotential: 80}}
    steps:
      - pass: 1999
        expect: {holdings: {health: 100, shield: 1}}
      - pass: 1
        expect: {ending: ShieldFailed}
