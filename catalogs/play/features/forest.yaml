# Timber, groves and trails.
play:
  features:
    ForestStand:
      causes: [wood]
      site: LumberSite
      reveals: {Discovered: [timberPotential]}
      labels:
        Hinted: crowns that stand above the rest
        Surveyed: straight timber, blazed for felling
        Secured: timber stand with a haul road
        Developed: sawpits and replanted rows
        Depleted: field of stumps
      activities:
        Harvest: {name: Fell timber, needs: {holdings: {tools: 1}}, rewards: {timber: 5 + quality / 15}}
        Secure: {name: Cut a haul road}
        OpenSite: {name: Settle woodcutters}
        DevelopSite: {name: Dig sawpits}
        Exploit: {name: Clear-fell it, rewards: {timber: 20 + strength / 4}, effects: {shifts: {timberPotential: -20}}}
      modifiers: {from: Secured, add: {WoodOutput: 2 + quality / 25}}

    OldGrowthGrove:
      causes: [wood, herbs, sanctity]
      site: ShrineSite
      reveals: {Surveyed: [timberPotential]}
      labels:
        Hinted: a hush, and a darker green
        Surveyed: grove of giants, older than the shields
        Secured: sacred grove
        Developed: grove sanctuary
        Depleted: stumps as wide as rooms
      activities:
        Pick: {name: Gather mistletoe and moss, rewards: {herbs: 3 + quality / 30}}
        Consecrate: {name: Hallow the grove, effects: {shifts: {shieldSuppression: 8}}}
        OpenSite: {name: Appoint a warden}
        DevelopSite: {name: Build a sanctuary}
        Exploit: {name: Fell the giants, rewards: {timber: 35 + quality / 3}, effects: {shifts: {timberPotential: -30}}}
      modifiers:
        - {add: {SurveyDifficulty: 8}}
        - {from: Secured, add: {RestSafety: 12}}

    GameTrail:
      causes: [game]
      site: LodgeSite
      reveals: {Discovered: [gamePotential]}
      labels:
        Hinted: hair caught on a thorn
        Surveyed: deer run, used at dawn and dusk
        Secured: snare line
        Developed: hunting lodge
        Depleted: overgrown, empty run
      activities:
        Stalk: {name: Lie in wait, rewards: {food: 3 + quality / 20, hides: 1}}
        Secure: {name: Set a snare line}
        OpenSite: {name: Settle a hunter}
        DevelopSite: {name: Build the lodge}
        Exploit: {name: Drive the whole wood, rewards: {food: 12, hides: 5}, effects: {shifts: {gamePotential: -20}}}
      modifiers:
        - {from: Surveyed, add: {SurveyDifficulty: -5}}
        - {from: Secured, add: {FoodOutput: 2}}

    HiddenCopse:
      causes: [shelter, wood]
      site: RefugeSite
      labels:
        Hinted: treetops where the ground looks level
        Surveyed: dry hollow that hides a fire
        Secured: concealed camp
        Developed: bolt-hole with stores
      activities:
        Rest: {name: Sleep unseen, rewards: {vigour: 60}}
        Harvest: {name: Cut poles, rewards: {timber: 3}}
        Secure: {name: Screen the way in}
        OpenSite: {name: Dig a cache}
        DevelopSite: {name: Build turf huts}
      modifiers:
        - {add: {RestSafety: 10}}
        - {from: Secured, add: {ThreatLevel: -4}}
