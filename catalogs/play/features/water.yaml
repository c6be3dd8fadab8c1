# Springs, streams, pools and reefs.
play:
  features:
    HiddenSpring:
      causes: [freshWater]
      site: WaterSite
      reveals: {Surveyed: [waterReliability, corruption]}
      labels:
        Hinted: damp reeds
        Discovered: spring
        Surveyed: clean spring, reliable water
        Secured: stone-lined spring
        Developed: secured spring site
      activities:
        Rest: {name: Drink and rest, rewards: {vigour: 40 + quality / 4}}
        Secure: {name: Line it with stone, effects: {shifts: {campSuitability: 10}}}
        OpenSite: {name: Cut a cistern}
        DevelopSite: {name: Pipe it to the fields, effects: {shifts: {waterReliability: 20}}}
      modifiers:
        - {from: Secured, add: {RestSafety: 10}}
        - {from: Developed, add: {FoodOutput: 2}}

    PristineSpring:
      causes: [freshWater, sanctity]
      site: WaterSite
      reveals: {Surveyed: [waterReliability]}
      labels:
        Hinted: a ring of impossibly green moss
        Surveyed: spring that cleans whatever it touches
        Secured: hallowed well
        Developed: healing baths
      activities:
        Rest: {name: Bathe, rewards: {vigour: 100}}
        Consecrate: {name: Bless the water, effects: {shifts: {corruption: -12}, reach: 1}}
        OpenSite: {name: Post a well keeper}
        DevelopSite: {name: Build the baths}
      modifiers:
        - {from: Surveyed, add: {RestSafety: 8}}
        - {from: Secured, add: {SettlementSuitability: 6}}

    SeasonalStream:
      causes: [freshWater]
      site: WaterSite
      reveals: {Surveyed: [waterReliability, floodRisk]}
      labels:
        Hinted: a line of rounded stones
        Surveyed: stream that runs until midsummer
        Handled: dammed stream
        Secured: weir and pool
        Developed: year-round reservoir
      activities:
        Rest: {name: Fill the skins, rewards: {vigour: 30}}
        ClearWay: {name: Dam the bed, effects: {shifts: {waterReliability: 10}}}
        Secure: {name: Face the weir}
        OpenSite: {name: Dig the leats}
        DevelopSite: {name: Raise the dam}
      modifiers: {from: Handled, add: {FoodOutput: 1, RestSafety: 4}}

    ShallowPond:
      causes: [freshWater, clay]
      site: WaterSite
      reveals: {Surveyed: [waterReliability]}
      labels:
        Hinted: a glint in a hollow
        Surveyed: clay-bottomed pond, fit to drink if boiled
        Secured: fenced pond
        Developed: deepened dew pond
        Depleted: cracked mud
      activities:
        Rest: {name: Water and rest, rewards: {vigour: 30}}
        Secure: {name: Fence out the beasts}
        OpenSite: {name: Dredge it}
        DevelopSite: {name: Puddle a deeper bed}
        Exploit: {name: Drain it for the clay, rewards: {clay: 8 + quality / 12}}
      modifiers: {from: Secured, add: {RestSafety: 6}}

    ReedPool:
      causes: [game, herbs]
      reveals: {Discovered: [gamePotential]}
      labels:
        Hinted: a din of frogs and fowl
        Surveyed: fowling pool, foul to drink
        Secured: duck decoy
        Destroyed: drained reed bed
      activities:
        Stalk: {name: Net waterfowl, rewards: {food: 3 + quality / 30}}
        Pick: {name: Cut sweet flag, rewards: {herbs: 2}}
        Secure: {name: Dig a decoy}
        Raze: {name: Drain the pool, needs: {discovery: Surveyed}, effects: {shifts: {floodRisk: -10}}}
      modifiers:
        - {until: Secured, add: {RestSafety: -4}}
        - {from: Secured, add: {FoodOutput: 2}}

    ShallowReef:
      causes: [fish, ways]
      site: FisherySite
      labels:
        Hinted: white water on a calm day
        Surveyed: sounded reef, crusted with shellfish
        Handled: reef with a marked channel
        Secured: beaconed reef
        Developed: oyster beds
      activities:
        Harvest: {name: Rake for shellfish, rewards: {food: 3 + quality / 25}}
        ClearWay: {name: Mark a channel, rewards: {maps: 1}}
        Secure: {name: Set a beacon}
        OpenSite: {name: Seed the beds}
        DevelopSite: {name: Stake out the whole reef}
      modifiers: {until: Handled, add: {RouteSafety: -15}}
