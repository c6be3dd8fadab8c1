# Features that the story places.
play:
  features:
    RefugeeCamp:
      causes: [people, taint]
      site: HamletSite
      labels:
        Hinted: many small fires, and no singing
        Surveyed: hungry camp of farmers and smiths
        Handled: fed camp
        Secured: camp under your protection
        Developed: hamlet of the saved
      activities:
        Investigate: {name: Hear what they fled, needs: {safety: false}, rewards: {gateWarning: 1}, effects: {hints: [Corruption], reach: 4}}
        ClearWay: {name: Feed and nurse them, needs: {safety: false}, costs: {food: 3}, rewards: {workers: 1}}
        Secure: {name: Take them under your protection, rewards: {workers: 1 + strength / 40}}
        OpenSite: {name: Give them plots}
        DevelopSite: {name: Build them houses, rewards: {workers: 2}}
        HeedWarnings: {}
      modifiers:
        - {until: Handled, add: {ThreatLevel: 4}}
        - {from: Secured, add: {SettlementSuitability: 6}}

    OvergrownRuin:
      causes: [wards, masonry]
      reveals: {Surveyed: [ancientness]}
      labels:
        Hinted: straight lines under the ivy
        Surveyed: ring of walls around a sunken floor
        Handled: cleared ring of walls
        Secured: roofed gatehouse
      activities:
        InvestigateRuin: {name: Investigate the ruin, rewards: {nexusClue: 1}}
        ClearWay: {name: Clear the fallen stones, rewards: {stone: 6}}
        Secure: {name: Roof the gatehouse}
        TraceLeyline: {}
      modifiers: {from: Secured, add: {RestSafety: 10}}
