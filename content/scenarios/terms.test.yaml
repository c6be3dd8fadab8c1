# The player is told the terms, as far as they are known.
scenarios:
  Binding the Wardheart shows its whole price:
    given:
      features:
        ruin: {template: OvergrownRuin, slot: clue}
        heart: {template: DamagedWardheart, slot: nexus, discovery: Surveyed, quality: 75}
    steps:
      - expect:
          terms: {StabiliseNexus: {attempts: 3, costs: {stone: 3}, price: {stone: 9, herbs: 3, vigour: 45}}}

  Rewards and channel changes have amounts once the Feature is surveyed:
    given:
      features: {grain: {template: WildGrainPatch, quality: 100}}
    steps:
      - deny: {terms: {Harvest: {amounts: {food: 0..}}}}
      - finish: SurveyFeature
        expect: {terms: {Harvest: {amounts: {food: 8}}, Secure: {amounts: {FoodOutput: 6}}}}

  A breakdown shows its cap, and a Site's line has the Site's name and an id:
    given:
      facts: {campSuitability: 100, nightDanger: 0}
      features: {copse: {template: HiddenCopse, discovery: Surveyed, handling: Secured, siteState: Active}}
    steps:
      - expect:
          channels: {RestSafety: 100}
          shows: [the most is 100, from Refuge]
          modifiers: [HiddenCopse.1, RefugeSite.1]

  A blocker names the earlier step as its button does:
    given:
      features:
        ruin: {template: OvergrownRuin, slot: clue}
        heart: {template: DamagedWardheart, slot: nexus}
    steps:
      - finish: InvestigateRuin
        expect: {shows: "An earlier step comes first: Trace the cracks."}

  The price of a fight tells nothing of a threat level that is not known:
    given:
      neighbours:
        calm: {knowledge: Sighted, facts: {threat: 0}}
        deadly: {knowledge: Sighted, facts: {threat: 80}}
      features: {one: {template: BanditCamp, in: calm}, other: {template: BanditCamp, in: deadly}}
    steps:
      - {in: calm, expect: {terms: {Fight: {costs: {vigour: 14}}}}}
      - {in: deadly, expect: {terms: {Fight: {costs: {vigour: 14}}}}}
      - {in: deadly, finish: Scout, expect: {terms: {Fight: {costs: {vigour: 22}}}}}
