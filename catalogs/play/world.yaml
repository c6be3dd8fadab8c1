# How the world answers the character: what is known when, the channels, travel and pressure.
play:
  knowledge:
    start: Sighted
    groups:
      composition: Sighted
      geography: Sighted
      ground: Sighted
      physical: Scouted
      travel: Scouted
      pressure: Scouted
      resources: Surveyed
      control: Surveyed
    facts:
      # What shows from afar.
      slopeAvg: Sighted
      roughness: Sighted
      elevationAvg: Sighted
      travelDifficulty: Sighted
      shieldCoverage: Sighted
      # What takes digging.
      soilQuality: Surveyed
      ancientness: Surveyed
      gateShadow: Surveyed
      taintGrowth: Surveyed
    # The first three would point straight at a gate or a Nexus. The rest only steer generation.
    secret: [gateHops, gateInfluence, heartHops, landmarkBias, edgeHops, edgeNearness]

    resources:
      foodPotential: {name: Food, sign: things to eat}
      foragePotential: {name: Forage, sign: berries and nuts}
      gamePotential: {name: Game, sign: tracks and droppings}
      fishPotential: {name: Fish, sign: rings on the water}
      timberPotential: {name: Timber, sign: tall trees}
      herbPotential: {name: Herbs, sign: scented meadows}
      clayPotential: {name: Clay, sign: sticky ground}
      stonePotential: {name: Stone, sign: outcrops}
      orePotential: {name: Ore, sign: stained rock}
      rareMineralPotential: {name: Rare minerals, sign: a glint in the gravel}
      salvagePotential: {name: Salvage, sign: scattered wreckage}
      ancientRelicPotential: {name: Relics, sign: carved fragments}
      waterReliability: {name: Water, sign: green hollows}
    signsAt: Scouted
    signsFrom: 35
    levels: {none: 0, low: 10, fair: 35, high: 60, rich: 80}
    threatChannel: ThreatLevel

    # A new character gets hints of the plainest Features from afar, and discovers those up to 55 by surveying.
    searchPower: survey + 0.1 * (visibility - 50)
    searchBonus: {Sighted: -28, Scouted: 10, Surveyed: 35}
    hintMargin: 20
    # The capacity score, as far as it is known. The last five terms stand in for it with what shows from afar. Both lines
    # are fitted, so that over a world the estimates add up to what is really hidden.
    expectedFeatures: >-
      (max(resourceRichness, threat, ancientness, routeImportance, settlementSuitability,
      50 + 2.8 * ruinCoverage, 52 + 0.75 * corruptedCoverage, 0.85 * forestCoverage, 48 + 0.55 * slopeAvg, 55 + 0.35 * riverSize)
      + 16 * ramp(naturalWetland, 12, 45) - 65) / 13
    unnoticed: {Sighted: 1, Scouted: 0.39, Surveyed: 0.1}

  channels:
    FoodOutput:
      name: Food output
      base: foodPotential / 10
      max: 999
      knownAt: Surveyed
      scopes: [settlement]
      causes: [crops, forage, game, livestock, fish, freshWater, millwork, trade, taint]
    WoodOutput: {name: Wood output, base: timberPotential / 10, max: 999, knownAt: Surveyed, scopes: [settlement], causes: [wood, millwork]}
    MetalOutput: {name: Metal output, base: orePotential / 25, max: 999, knownAt: Surveyed, scopes: [settlement], causes: [ore, forgework]}
    RouteSafety: {name: Route safety, base: 100 - 0.75 * threat - 0.15 * travelDifficulty - 0.1 * chokepointScore, scopes: [district, province]}
    RestSafety: {name: Rest safety, base: 85 + 0.2 * campSuitability - 0.7 * nightDanger - 0.3 * corruption - 0.15 * weatherDanger, scopes: [district]}
    SurveyDifficulty: {name: Survey difficulty, base: 10 + 0.35 * cover + 0.3 * travelDifficulty + 0.2 * threat, scopes: [district, province]}
    ThreatLevel: {name: Threat level, base: threat, scopes: [district, province, region]}
    SettlementSuitability: {name: Settlement suitability, base: settlementSuitability, knownAt: Surveyed, scopes: [district, settlement]}

  travel:
    # A step reads both its ends, so a road, a pass, a ford or a bridge helps in either direction.
    ticksPer100Km: 3 + 0.1 * (from.travelDifficulty + to.travelDifficulty) + 0.1 * edgeSlope
    ticksToCross: >-
      crossesRiver * (from.riverCrossingDifficulty + to.riverCrossingDifficulty) / 20
      + crossesRidge * (from.travelDifficulty + to.travelDifficulty) / 30 + crossesShore
    safetyChannel: RouteSafety
    assumedSafety: 60
    caution: 6
    vessel: boat
    controlSafety: 40
    seaRange: SeaRange
    claimable: claimability >= 25 && seaCrossing <= 12   # as far as SeaRange goes

  pressure:
    pulseTicks: 20
    resistance: shieldSuppression / 90
    ceiling: 40

  designations:
    Farmland: {name: Farmland, modifiers: {times: {FoodOutput: 1.25}}}
    Woodland: {name: Woodland, modifiers: {times: {WoodOutput: 1.25}}}
    Industry: {name: Industry, modifiers: {times: {MetalOutput: 1.25}, add: {RestSafety: -5}}}
    Township: {name: Township, modifiers: {scope: district, via: ownership, add: {SettlementSuitability: 5}}}
    March: {name: March, modifiers: {scope: district, via: ownership, add: {ThreatLevel: -6}}}
