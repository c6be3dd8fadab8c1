# What can be done in any Location. The rules in rules/activities decide whether it can be done now.
play:
  activityFamilies:
    LookAround: {description: Take stock of where one stands.}
    Scout: {description: Learn of land before entering it.}
    Survey: {description: Measure land or a Feature.}
    Forage: {description: Live off what grows wild.}
    Hunt: {description: Take game.}
    Gather: {description: "Collect materials, goods or people."}
    Investigate: {description: Look into something unexplained.}
    Clear: {description: Remove a threat or an obstacle.}
    Secure: {description: Make something safe and keep it so.}
    Harvest: {description: Take a yield that will come again.}
    Excavate: {description: Dig something out.}
    Consecrate: {description: Hallow a place or wake its wards.}
    Cleanse: {description: Draw out taint.}
    BuildOutpost: {description: Set up a hold away from the Core.}
    DevelopSite: {description: Put a place to lasting use.}
    Study: {description: Learn from what was left.}
    Patrol: {description: Keep watch.}
    Seal: {description: Close something for good.}
    Exploit: {description: Take everything at once.}
    EstablishTheCore: {description: Found the settlement.}

  # What can be repeated at will teaches nothing past the basics, or a skill would cost only time.
  activities:
    LookAround:
      name: Look around
      description: Walk the land and note what stands out.
      family: LookAround
      on: location
      effects: {knowledge: Scouted, sight: 1}
    Scout:
      name: Scout the approach
      description: Spy out the land from its edge, without going in. Any threat in it is at least hinted.
      family: Scout
      on: location
      source: Approach
      range: 1
      costs: {vigour: 5}
      trains: {survey: 1}
      effects: {knowledge: Scouted, sight: 1, hints: [Threat]}
    SurveyLand:
      name: Survey the land
      description: Learn its resources, and find what a glance would miss.
      family: Survey
      on: location
      needs: {knowledge: Scouted, safety: true}
      costs: {vigour: 10}
      ticks: 2
      progress: 100 * (15 + survey) / (25 + SurveyDifficulty)
      trains: {survey: 1}
      effects: {knowledge: Surveyed}
    SearchLand:
      name: Search for what is hidden
      description: Comb the land again. A better surveyor finds more.
      family: Investigate
      on: location
      listedFrom: Surveyed
      costs: {vigour: 10}
      ticks: 2
      repeatsAfter: 0
      effects: {search: 15}

    MakeCamp:
      name: Make camp
      description: Sleep, with one eye open.
      family: Patrol
      on: location
      needs: {knowledge: Scouted}
      ticks: 2
      repeatsAfter: 0
      causes: [shelter]
      rewards: {vigour: 20 + 0.5 * RestSafety, health: 'min(100 - health, (food >= 1) * RestSafety / 30)'}
    TendWounds:
      name: Tend your wounds
      family: Patrol
      on: location
      costs: {herbs: 1}
      repeatsAfter: 0
      causes: [herbs]
      rewards: {health: 15 + scholarship / 5}
    Forage:
      name: Forage
      family: Forage
      on: location
      listedFrom: Scouted
      remote: true
      needs: {safety: true}
      costs: {vigour: 5}
      repeatsAfter: 4
      causes: [forage, herbs]
      rewards: {food: 1 + foragePotential / 20, herbs: 1 + herbPotential / 40}
    Hunt:
      name: Hunt
      family: Hunt
      on: location
      listedFrom: Scouted
      costs: {vigour: 12}
      ticks: 2
      repeatsAfter: 8
      causes: [game]
      rewards: {food: 1 + gamePotential * (50 + combat) / 1000, hides: gamePotential / 50}
      effects: {gives: {combat: combat < 30}}
    GatherMaterials:
      name: Gather wood and stone
      family: Gather
      on: location
      listedFrom: Scouted
      remote: true
      needs: {safety: true}
      costs: {vigour: 10}
      repeatsAfter: 2
      causes: [wood, rock]
      rewards: {timber: 2 + timberPotential / 15, stone: 2 + stonePotential / 15}
      effects: {gives: {craft: craft < 30}}
    BuildBoat:
      name: Build a boat
      family: Gather
      on: location
      listedFrom: Scouted
      needs: {safety: true, holdings: {tools: 1}}
      costs: {timber: 8, vigour: 20}
      ticks: 4
      causes: [boats]
      rewards: {boat: 1}

    Patrol:
      name: Patrol
      description: Ride its tracks, so that they stay safer for a while.
      family: Patrol
      on: location
      listedFrom: Scouted
      remote: true
      costs: {vigour: 10}
      ticks: 2
      repeatsAfter: 10
      modifiers: {add: {RouteSafety: 8 + patrolViability / 10, ThreatLevel: -8}}
      lasts: 30
    CleanseLand:
      name: Cleanse the land
      description: Burn herbs over the worst of the taint.
      family: Cleanse
      on: location
      listedFrom: Scouted
      costs: {herbs: 2, vigour: 15}
      ticks: 3
      repeatsAfter: 0
      effects: {shifts: {corruption: -8 - scholarship / 10}}
    SecureLand:
      name: Secure the land
      description: Mark its paths and post its edges. Control routes run through secured land.
      family: Secure
      on: location
      listedFrom: Scouted
      needs: {knowledge: Surveyed, safety: true}
      costs: {vigour: 15, food: 1}
      ticks: 2
      effects: {knowledge: Secured}
      modifiers: {add: {RouteSafety: 5, RestSafety: 5}}
    BuildOutpost:
      name: Build an outpost
      description: A small garrison, which works the land and opens its Sites while you are away.
      family: BuildOutpost
      on: location
      listedFrom: Secured
      needs: {route: true, safety: true, holdings: {tools: 1}}
      costs: {timber: 6, stone: 3, workers: 1, vigour: 15}
      ticks: 4
      effects: {control: Outpost, sight: 2}
      modifiers: {add: {RouteSafety: 10, RestSafety: 15, ThreatLevel: -5 - outpostSuitability / 10}}
    Claim:
      name: Claim the land
      family: Secure
      on: location
      listedFrom: Surveyed
      needs: {knowledge: Secured, route: true, safety: true, holdings: {act: 1}}
      costs: {food: 3, stone: 2}
      ticks: 2
      effects: {control: Claimed}

    ConsecrateLand:
      name: Consecrate the land
      description: Declare it clean, and fit to build on.
      family: Consecrate
      on: location
      listedFrom: Claimed
      costs: {herbs: 2}
      ticks: 2
      effects: {knowledge: Cleansed, shifts: {shieldSuppression: 5}}
    DevelopLand:
      name: Develop the land
      description: Lay out its roads and plots.
      family: DevelopSite
      on: location
      listedFrom: Claimed
      needs: {knowledge: Cleansed, route: true, safety: true, holdings: {tools: 1}}
      costs: {timber: 8, stone: 8, workers: 2}
      ticks: 6
      effects: {knowledge: Developed}
      modifiers: {add: {RouteSafety: 10, SettlementSuitability: 10}}
    CallSettlers:
      name: Call settlers
      family: Gather
      on: location
      listedFrom: Claimed
      needs: {control: Core}
      costs: {food: 4}
      ticks: 2
      repeatsAfter: 10
      causes: [people]
      rewards: {workers: 1 + SettlementSuitability / 40}
    MakeTools:
      name: Make tools
      family: Gather
      on: location
      listedFrom: Claimed
      needs: {control: Core}
      costs: {timber: 2, metal: 2}
      ticks: 2
      repeatsAfter: 0
      causes: [handiwork]
      rewards: {tools: 1}
    BuyStores:
      name: Buy stone and herbs
      family: Gather
      on: location
      listedFrom: Claimed
      needs: {control: Core}
      costs: {coin: 5}
      repeatsAfter: 10
      causes: [rock, herbs]
      rewards: {stone: 6, herbs: 3}
    ApplyResearch:
      name: Work through a research topic
      family: Study
      on: location
      listedFrom: Claimed
      needs: {control: Core}
      costs: {research: 1}
      ticks: 3
      repeatsAfter: 0
      trains: {scholarship: 5, craft: 5}
    EnshrineRelic:
      name: Enshrine a relic
      description: What the shield builders made still strengthens their shield.
      family: Consecrate
      on: location
      listedFrom: Claimed
      needs: {control: Core}
      costs: {relics: 1}
      repeatsAfter: 0
      effects: {gives: {shield: 4}}

    # Listed only while the character has what they take.
    ReadMaps:
      name: Piece a map together
      description: Sight all the land within three hops.
      family: Scout
      on: location
      costs: {maps: 1}
      effects: {sight: 3}
    StitchArmour:
      name: Stitch armour
      description: It turns a quarter of every wound.
      family: Gather
      on: location
      costs: {hides: 4, vigour: 10}
      ticks: 2
      repeatsAfter: 0
      causes: [handiwork]
      rewards: {armour: 1}

    DesignateFarmland: {name: Designate as farmland, family: DevelopSite, on: location, listedFrom: Claimed, repeatsAfter: 0, effects: {designation: Farmland}}
    DesignateWoodland: {name: Designate as woodland, family: DevelopSite, on: location, listedFrom: Claimed, repeatsAfter: 0, effects: {designation: Woodland}}
    DesignateIndustry: {name: Designate for industry, family: DevelopSite, on: location, listedFrom: Claimed, repeatsAfter: 0, effects: {designation: Industry}}
    DesignateTownship: {name: Designate as a township, family: DevelopSite, on: location, listedFrom: Claimed, repeatsAfter: 0, effects: {designation: Township}}
    DesignateMarch: {name: Designate as a march, family: DevelopSite, on: location, listedFrom: Claimed, repeatsAfter: 0, effects: {designation: March}}
