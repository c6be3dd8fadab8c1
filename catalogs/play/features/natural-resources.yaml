# Wild yields of open land.
play:
  features:
    WildGrainPatch:
      causes: [crops]
      site: FarmSite
      reveals: {Discovered: [foodPotential]}
      labels:
        Hinted: pale heads nodding in the grass
        Surveyed: wild barley, ripe and clean
        Secured: fenced barley patch
        Developed: sown barley fields
        Depleted: stubble, with no seed left
      activities:
        Harvest: {name: Reap the grain, rewards: {food: 3 + quality / 20}}
        Secure: {name: Fence the patch}
        OpenSite: {name: Break the first field}
        DevelopSite: {name: Lay out a farm}
        Exploit: {name: Take even the seed corn, rewards: {food: 10 + quality / 8}}
      modifiers: {from: Secured, add: {FoodOutput: 2 + quality / 25}}

    HerbMeadow:
      causes: [herbs]
      site: GardenSite
      reveals: {Discovered: [herbPotential]}
      labels:
        Hinted: a sharp, sweet scent on the wind
        Surveyed: meadow of woundwort and yarrow
        Secured: tended herb beds
        Developed: physic garden
        Depleted: dug-over meadow
      activities:
        Pick: {name: Pick herbs, rewards: {herbs: 2 + quality / 25}}
        Secure: {name: Stake out the best beds}
        OpenSite: {name: Settle a herbalist}
        DevelopSite: {name: Wall the garden}
        Exploit: {name: Dig up every root, rewards: {herbs: 8 + quality / 10}}
      modifiers: {from: Secured, add: {RestSafety: 5}}

    GrazingGround:
      causes: [livestock]
      site: PastureSite
      labels:
        Hinted: grass cropped short
        Surveyed: sweet grazing with water near
        Secured: hurdled pasture
        Developed: summer dairy
      activities:
        Harvest: {name: Milk the strays, rewards: {food: 2 + quality / 40}}
        Secure: {name: Set up hurdles}
        OpenSite: {name: Bring in a flock}
        DevelopSite: {name: Build the dairy}
      modifiers: {from: Secured, add: {FoodOutput: 2, SettlementSuitability: 2}}
