# Herds, thickets and fish.
play:
  features:
    GrazingHerd:
      causes: [game, livestock]
      site: PastureSite
      reveals: {Discovered: [gamePotential]}
      labels:
        Hinted: trampled grass and fresh dung
        Surveyed: wild cattle, counted and healthy
        Secured: herd that tolerates its herders
        Developed: tame herd
        Depleted: bones on an empty range
      activities:
        Stalk: {name: Cull the herd, rewards: {food: 4 + strength / 20, hides: 2}}
        Secure: {name: Win the lead cow}
        OpenSite: {name: Pen the calves}
        DevelopSite: {name: Raise byres}
        Exploit: {name: Drive the herd off a bluff, rewards: {food: 14 + strength / 6, hides: 8}}
      modifiers: {from: Secured, add: {FoodOutput: 2 + strength / 30}}

    ForagingGround:
      causes: [forage]
      reveals: {Discovered: [foragePotential]}
      labels:
        Hinted: birds busy in the thickets
        Surveyed: hazel and bramble, mapped by season
        Secured: tended thickets
        Depleted: stripped thickets
      activities:
        Pick: {name: Fill a basket, rewards: {food: 2 + quality / 25}}
        Secure: {name: Prune and mark the thickets}
        Exploit: {name: Grub out the roots, rewards: {food: 8 + quality / 10}}
      modifiers: {from: Secured, add: {FoodOutput: 1 + quality / 40}}

    FishingGround:
      causes: [fish]
      site: FisherySite
      reveals: {Discovered: [fishPotential]}
      labels:
        Hinted: gulls wheeling over one spot
        Surveyed: sounded bank, thick with shoals
        Secured: buoyed fishing bank
        Developed: fleet's home bank
        Depleted: fished-out bank
      activities:
        Harvest: {name: Cast the nets, rewards: {food: 4 + quality / 15}}
        Secure: {name: Buoy the bank}
        OpenSite: {name: Send out boats}
        DevelopSite: {name: Fit out a fleet}
        Exploit: {name: Net the spawning run, rewards: {food: 16 + quality / 6}}
      modifiers: {from: Secured, add: {FoodOutput: 3}}

    FishingCamp:
      causes: [fish, boats]
      site: FisherySite
      reveals: {Discovered: [fishPotential]}
      labels:
        Hinted: a smell of old smoke by the shore
        Surveyed: camp with sound racks and one good hull
        Secured: manned fishing camp
        Developed: smokehouse and slip
      activities:
        Investigate: {name: Right the best boat, rewards: {boat: 1}}
        Harvest: {name: Fish from the shore, rewards: {food: 3 + quality / 25}}
        Secure: {name: Mend the racks}
        OpenSite: {name: Settle fishers}
        DevelopSite: {name: Build a smokehouse}
      modifiers: {from: Secured, add: {FoodOutput: 2, RestSafety: 4}}
