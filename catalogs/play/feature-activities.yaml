# What can be done with Features. A template in features/ lists the ones that it has, and names and rewards them.
play:
  activities:
    FollowClue:
      name: Follow the clue
      family: Investigate
      on: clue
      needs: {knowledge: Scouted}
      costs: {vigour: 5}
      progress: 100 * (30 + survey) / (20 + discoveryDifficulty)
      trains: {survey: 1}
      effects: {discovery: Discovered}
    SurveyFeature:
      name: Take its measure
      description: Learn its quality, its risk and what it could give.
      family: Survey
      on: every-feature
      needs: {knowledge: Scouted}
      costs: {vigour: 5}
      progress: 100 * (25 + survey) / (10 + surveyDifficulty)
      trains: {survey: 1}
      effects: {discovery: Surveyed}

    Investigate: {name: Investigate, family: Investigate, needs: {knowledge: Scouted, safety: true}, costs: {vigour: 8}}
    Study:
      name: Study it
      family: Study
      needs: {discovery: Surveyed, safety: true}
      costs: {vigour: 8}
      ticks: 2
      progress: 100 * (20 + scholarship + 3 * history) / (20 + surveyDifficulty)
      shared: false
      trains: {scholarship: 2}

    Harvest: {name: Harvest, family: Harvest, remote: true, needs: {safety: true}, costs: {vigour: 8}, repeatsAfter: 20}
    Pick: {name: Pick it over, family: Forage, remote: true, needs: {safety: true}, costs: {vigour: 5}, repeatsAfter: 12}
    Stalk: {name: Hunt it, family: Hunt, costs: {vigour: 12}, ticks: 2, repeatsAfter: 20, effects: {gives: {combat: combat < 30}}}
    Trade: {name: Trade, family: Gather, needs: {safety: true}, repeatsAfter: 20, shared: false}
    Rest: {name: Rest here, family: Patrol, needs: {safety: true}, ticks: 2, repeatsAfter: 4, shared: false, causes: [shelter], rewards: {health: 'min(100 - health, 6 * (food >= 1))'}}
    Exploit:
      name: Strip it bare
      description: Take all of it now, and have none later.
      family: Exploit
      needs: {discovery: Surveyed, safety: true, holdings: {tools: 1}}
      costs: {vigour: 20}
      ticks: 4
      effects: {handling: Depleted}

    Fight:
      name: Drive them out
      family: Clear
      costs: {vigour: 12 + ThreatLevel / 10}
      ticks: 2
      progress: 100 * (15 + combat) / (15 + interactionDifficulty + risk / 4)
      trains: {combat: 2}
      effects: {handling: Handled}
    Assault:
      name: Assault it
      description: Throw back what has come through. More will come until it is sealed.
      family: Clear
      needs: {holdings: {combat: 35}}
      costs: {vigour: 30}
      ticks: 2
      repeatsAfter: 40
      effects: {shifts: {demonPressure: -10}, reach: 1, gives: {combat: 3 * (combat < 60)}}
    Raze: {name: Raze it, family: Clear, needs: {handling: Handled}, costs: {vigour: 15}, ticks: 2, effects: {handling: Destroyed}}
    ClearWay:
      name: Clear it
      family: Clear
      needs: {discovery: Surveyed, safety: true}
      costs: {vigour: 12}
      ticks: 2
      progress: 100 * (20 + craft) / (15 + interactionDifficulty)
      trains: {craft: 1}
      effects: {handling: Handled}
    Excavate:
      name: Excavate
      family: Excavate
      needs: {discovery: Surveyed, safety: true, holdings: {tools: 1}}
      costs: {vigour: 15}
      ticks: 3
      progress: 100 * (20 + craft) / (20 + interactionDifficulty)
      trains: {craft: 2}
      effects: {handling: Handled}
    Cleanse:
      name: Cleanse it
      family: Cleanse
      needs: {discovery: Surveyed}
      costs: {herbs: 1, vigour: 12}
      ticks: 2
      progress: 100 * (20 + scholarship) / (20 + interactionDifficulty)
      trains: {scholarship: 2}
      effects: {handling: Handled}
    Seal:
      name: Seal it
      family: Seal
      needs: {discovery: Surveyed, holdings: {scholarship: 25}}
      costs: {stone: 3, herbs: 1, vigour: 20}
      ticks: 3
      progress: 100 * (20 + scholarship) / (30 + interactionDifficulty)
      trains: {scholarship: 2}
      effects: {handling: Secured, siteState: Sealed}
    Consecrate:
      name: Consecrate it
      family: Consecrate
      needs: {discovery: Surveyed, handling: Handled, safety: true}
      costs: {herbs: 2, vigour: 10}
      ticks: 2
      trains: {scholarship: 1}
      effects: {handling: Secured}
    Secure:
      name: Secure it
      family: Secure
      needs: {discovery: Surveyed, handling: Handled, safety: true}
      costs: {vigour: 10, timber: 1}
      ticks: 2
      effects: {handling: Secured}

    # A dungeon is a Wild Site once its lead is surveyed.
    Enter: {name: Find the way in, family: Investigate, needs: {siteState: Wild}, costs: {vigour: 10}, effects: {siteState: Discovered}}
    Delve:
      name: Delve into it
      family: Clear
      needs: {siteState: Discovered, safety: true, holdings: {tools: 1}}
      costs: {vigour: 20, food: 1}
      ticks: 3
      progress: 100 * (15 + combat) / (20 + interactionDifficulty)
      trains: {combat: 2}
      effects: {handling: Secured, siteState: Secured}

    OpenSite:
      name: Put it to work
      family: DevelopSite
      source: Site
      needs: {discovery: Surveyed, handling: Secured, control: Outpost, route: true, safety: true, holdings: {act: 1}}
      costs: {workers: 1, timber: 3}
      ticks: 3
      effects: {siteState: Active}
    DevelopSite:
      name: Build it up
      family: DevelopSite
      source: Site
      remote: true
      needs: {siteState: Active, control: Claimed, route: true, designation: true, safety: true, holdings: {tools: 1}}
      costs: {workers: 1, timber: 4, stone: 4}
      ticks: 5
      effects: {siteState: Developed}

    # The founding. Its order is in quests.yaml. Its pace and price follow the land, so no two openings are alike.
    InvestigateRuin:
      name: Investigate the ruin
      description: Cut back the ivy and trace the walls to their centre.
      family: Investigate
      needs: {knowledge: Scouted}
      costs: {vigour: 10}
      ticks: 2
      progress: 100 * (20 + survey) / (10 + 4 * cover)
      trains: {scholarship: 1}
      effects: {discovery: Surveyed}
    IdentifyNexus:
      name: Identify the Nexus
      description: Read the marks on it, and learn what it needs. The older the place, the stranger they are.
      family: Study
      costs: {vigour: 10}
      ticks: 2
      progress: 100 * (20 + scholarship) / (surveyDifficulty + 200 * ramp(ancientness, 55, 100))
      trains: {scholarship: 2}
      effects: {discovery: Surveyed}
    StabiliseNexus:
      name: Stabilise the Nexus
      description: Shore up its chamber and steady its light. A flawed crystal takes longer.
      family: Consecrate
      needs: {discovery: Surveyed, safety: true}
      costs: {stone: 2, herbs: 1, vigour: 15}
      ticks: 3
      progress: 100 * (20 + scholarship) / (interactionDifficulty + 5 * (80 - clamp(quality, 60, 88)))
      trains: {scholarship: 2}
      effects: {handling: Secured, shifts: {shieldSuppression: 10}, reach: 2}
    EstablishCore:
      name: Establish the Core
      description: Found the settlement on the Nexus. This is done once. Floods call for stone, wind for timber, and poor land for stores.
      family: EstablishTheCore
      needs: {knowledge: Secured, handling: Secured, safety: true, holdings: {tools: 1}}
      costs: {timber: 2 + windExposure / 6, stone: 2 + floodRisk / 5, food: 3 + (100 - foodPotential) / 5}
      ticks: 5
      causes: [people]
      rewards: {act: 1, workers: 4}
      effects: {siteState: Developed, sight: 2}
