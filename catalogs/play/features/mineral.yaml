# Ore, stone and clay.
play:
  features:
    OreVein:
      causes: [ore]
      site: MineSite
      reveals: {Surveyed: [orePotential]}
      labels:
        Hinted: rust stains on a rock face
        Surveyed: assayed vein, worth the digging
        Handled: opened vein
        Secured: timbered adit
        Developed: working mine
        Depleted: worked-out vein
      activities:
        Harvest: {name: Pick out surface ore, needs: {discovery: Surveyed, holdings: {tools: 1}}, rewards: {metal: 1 + quality / 30}}
        Excavate: {name: Open the vein, rewards: {metal: 3}}
        Secure: {name: Timber the adit}
        OpenSite: {name: Bring in miners}
        DevelopSite: {name: Sink a shaft}
        Exploit: {name: Rob the pillars, needs: {handling: Handled}, rewards: {metal: 12 + strength / 6}}
      modifiers: {from: Secured, add: {MetalOutput: 1 + quality / 30}}

    QuarryFace:
      causes: [rock]
      site: QuarrySite
      reveals: {Surveyed: [stonePotential]}
      labels:
        Hinted: square blocks at the foot of a scarp
        Surveyed: freestone that splits true
        Secured: benched quarry face
        Developed: quarry with a crane
        Depleted: pit of rubble
      activities:
        Harvest: {name: Split blocks, needs: {holdings: {tools: 1}}, rewards: {stone: 5 + quality / 15}}
        Secure: {name: Bench the face}
        OpenSite: {name: Bring in quarrymen}
        DevelopSite: {name: Raise a crane}
        Exploit: {name: Bring the whole face down, rewards: {stone: 22 + strength / 4}}
      modifiers: {from: Secured, add: {SettlementSuitability: 3}}

    ClayBank:
      causes: [clay]
      site: KilnSite
      reveals: {Surveyed: [clayPotential]}
      labels:
        Hinted: a blue streak above the water
        Surveyed: fat clay, free of grit
        Secured: revetted clay pit
        Developed: brickworks
        Depleted: flooded clay pit
      activities:
        Harvest: {name: Dig clay, rewards: {clay: 4 + quality / 20}}
        Secure: {name: Revet the bank}
        OpenSite: {name: Fire a clamp}
        DevelopSite: {name: Build kilns, costs: {clay: 4, stone: 1}}
        Exploit: {name: Dig out the whole bed, rewards: {clay: 18 + strength / 5}}
      modifiers: {from: Secured, add: {SettlementSuitability: 2}}

    CollapsedMine:
      causes: [ore, rock, salvage]
      site: MineSite
      reveals: {Surveyed: [orePotential]}
      labels:
        Hinted: grassy heaps, too regular for nature
        Surveyed: fallen adit, with ore behind it
        Handled: reopened gallery
        Secured: propped galleries
        Developed: mine at work again
      activities:
        Investigate: {name: Pick over the spoil, rewards: {stone: 4, metal: 2}}
        Excavate: {name: Dig out the adit, rewards: {tools: 1, metal: 3}, effects: {spawns: OreVein}}
        Secure: {name: Prop the galleries, costs: {timber: 4}}
        OpenSite: {name: Bring in miners}
        DevelopSite: {name: Drain the lower levels}
        RecoverForgeCore: {}
      modifiers:
        - {until: Handled, add: {RestSafety: -4}}
        - {from: Secured, add: {MetalOutput: 2}}

    LargeMineSite:
      causes: [ore, rock]
      site: MineSite
      reveals: {Surveyed: [orePotential, rareMineralPotential]}
      labels:
        Hinted: a hillside where nothing grows and the streams run red
        Surveyed: ore body with no end in sight
        Handled: stripped ore body
        Secured: terraced open cut
        Developed: mining town
      activities:
        Harvest: {name: Break surface ore, needs: {discovery: Surveyed, holdings: {tools: 1}}, rewards: {metal: 3 + quality / 20}}
        Excavate: {name: Strip the overburden, needs: {holdings: {tools: 2}}, rewards: {stone: 12, metal: 6}}
        Secure: {name: Terrace the cut}
        OpenSite: {name: Bring in a mining company, costs: {workers: 3}}
        DevelopSite: {name: Build the smelters, costs: {workers: 2, stone: 10}}
      modifiers:
        - {from: Secured, add: {MetalOutput: 4 + quality / 15}}
        - {from: Developed, scope: settlement, via: route, add: {MetalOutput: 6}}
