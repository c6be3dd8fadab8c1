# Land that asks to be settled.
play:
  features:
    GoodFarmland:
      causes: [crops]
      site: FarmSite
      reveals: {Discovered: [fertility], Surveyed: [foodPotential, soilQuality]}
      labels:
        Hinted: black earth in a fox's spoil
        Surveyed: deep loam, free of stones
        Handled: broken sod
        Secured: hedged fields
        Developed: farming village
      activities:
        ClearWay: {name: Break the sod}
        Harvest: {name: Bring in the crop, needs: {handling: Handled}, rewards: {food: 6 + quality / 12}}
        Secure: {name: Hedge the fields}
        OpenSite: {name: Settle a farming family}
        DevelopSite: {name: Build barns and a green}
      modifiers:
        - {from: Surveyed, add: {SettlementSuitability: 8}}
        - {from: Handled, add: {FoodOutput: 3 + quality / 20}}
