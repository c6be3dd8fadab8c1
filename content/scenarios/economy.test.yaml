# Every reward has a use, and held land pays.
given:
  core: here
  facts: {foodPotential: 0, timberPotential: 0, orePotential: 0, settlementSuitability: 0, districtSuitability: 0}
  actor: {holdings: {act: 1}}

scenarios:
  Held land yields its outputs, and its districts pay coin:
    given:
      facts: {foodPotential: 70, timberPotential: 40, orePotential: 50, districtSuitability: 100}
    steps:
      - pass: 50
        expect: {fired: Yield, holdings: {food: 10, timber: 4, metal: 2, coin: 2}}

  Developing a Site pays:
    given:
      designation: Industry
      actor: {holdings: {workers: 1, timber: 4, stone: 4, food: 20}}
      features: {vein: {template: OreVein, discovery: Surveyed, handling: Secured, siteState: Active}}
    steps:
      - pass: 50
        expect: {holdings: {metal: 7}}
      - finish: DevelopSite on vein
      - pass: 45
        expect: {holdings: {metal: 21}}

  Land with no route to the Core yields nothing:
    given:
      neighbours:
        wilds: {}
        far: {beyond: wilds, claimed: yes, facts: {orePotential: 100}}
    steps:
      - pass: 50
        expect: {holdings: {metal: 0}}

  Taint creeps into held land where it grows:
    given: {facts: {corruption: 5, taintGrowth: 30}}
    steps:
      - pass: 50
        expect: {facts: {corruption: 8}}

  A woken Nexus heals within its reach:
    given:
      facts: {nexusCoverage: 96}
      actor: {holdings: {health: 50}}
      neighbours: {wilds: {facts: {nexusCoverage: 0}}}
    steps:
      - pass: 10
        expect: {holdings: {health: 58}}
      - travel: wilds
      - pass: 10
        expect: {holdings: {health: 58}}

  A map shows the land:
    given:
      actor: {holdings: {maps: 1}}
      neighbours: {near: {}, far: {beyond: near, knowledge: Unknown}}
    steps:
      - {in: far, expect: {knowledge: Unknown}}
      - finish: ReadMaps
      - {in: far, expect: {knowledge: Sighted, holdings: {maps: 0}}}

  History speeds study:
    given:
      features: {anchor: {template: LeylineAnchor, discovery: Surveyed}}
    steps:
      - expect: {terms: {Study: {attempts: 3}}}
      - grant: {history: 4}
        expect: {terms: {Study: {attempts: 2}}}

  Research teaches, relics feed the shield, and coin buys stores:
    given:
      actor: {holdings: {research: 1, relics: 1, coin: 5}}
    steps:
      - finish: ApplyResearch
        expect: {holdings: {research: 0, scholarship: 25, craft: 25}}
      - finish: EnshrineRelic
        expect: {holdings: {relics: 0, shield: 104}}
      - finish: BuyStores
        expect: {holdings: {coin: 0, stone: 6, herbs: 3}}

  Warnings blunt a gate:
    given:
      actor: {holdings: {gateWarning: 5}}
      features: {gate: {template: DemonGate, risk: 100}}
    steps:
      - pass: 5
        expect: {holdings: {health: 93}}

  Camping and searching at home teach nothing, and gathering only the basics:
    given:
      actor: {holdings: {survey: 24, craft: 29, combat: 30}}
    steps:
      - finish: SearchLand
      - finish: MakeCamp
      - finish: GatherMaterials
      - finish: Hunt
      - finish: Patrol
      - finish: GatherMaterials
        expect: {holdings: {survey: 24, craft: 30, combat: 30}}

  The host cannot take what is not there:
    steps:
      - grant: {coin: -1}
        refused: lacks
