# A Core on the coast, with a boat.
given:
  core: here
  kind: land-coastal
  knowledge: Secured
  facts: {seaAdjacency: 30}
  actor: {holdings: {act: 1, boat: 1, workers: 6, timber: 60, stone: 30, food: 40, combat: 60, craft: 60}}

scenarios:
  An island is claimed from a landing:
    given:
      neighbours:
        bay: {kind: water-coast, knowledge: Scouted}
        isle: {kind: land-coastal, beyond: bay, knowledge: Secured}
    steps:
      - travel: isle
      - attempt: Claim
        refused: needs-route
      - travel: here
      - finish: BuildLanding
      - travel: isle
      - finish: Claim
        expect: {control: Claimed}

  A ferry carries the route on where a landing's range ends:
    given:
      neighbours:
        bay: {kind: water-coast, knowledge: Scouted}
        deep: {kind: water-open, beyond: bay, knowledge: Scouted}
        sound: {kind: water-coast, beyond: deep, knowledge: Scouted}
        isle: {kind: land-coastal, beyond: sound, knowledge: Secured}
    steps:
      - finish: BuildLanding
      - in: isle
        expect: {blockers: {Claim: needs-route}}
      - travel: sound
      - finish: RunFerry
      - travel: isle
      - finish: Claim
        expect: {control: Claimed}

  A harbour reaches further than a landing:
    given:
      features: {beach: {template: LandingBeach, discovery: Surveyed, handling: Secured}}
      neighbours:
        bay: {kind: water-coast, knowledge: Scouted}
        deep: {kind: water-open, beyond: bay, knowledge: Scouted}
        sound: {kind: water-coast, beyond: deep, knowledge: Scouted}
        isle: {kind: land-coastal, beyond: sound, knowledge: Secured}
    steps:
      - finish: OpenSite on beach
        expect: {channels: {SeaRange: 4}}
      - travel: isle
      - finish: Claim
        expect: {control: Claimed}

  An old ferry route needs no landing:
    given:
      features: {ferry: {template: FerryRoute, in: strait, discovery: Surveyed}}
      neighbours:
        strait: {kind: water-narrow, knowledge: Surveyed}
        isle: {kind: land-coastal, beyond: strait, knowledge: Secured}
    steps:
      - in: isle
        expect: {blockers: {Claim: needs-route}}
      - travel: strait
      - finish: Secure on ferry
      - travel: isle
      - finish: Claim
        expect: {control: Claimed}

  A route crosses only water that has been scouted:
    given:
      neighbours:
        bay: {kind: water-coast, knowledge: Sighted}
        isle: {kind: land-coastal, beyond: bay, knowledge: Secured}
    steps:
      - finish: BuildLanding
      - in: isle
        expect: {blockers: {Claim: needs-route}}
      - finish: Scout
        in: bay
      - in: isle
        deny: {blockers: {Claim: needs-route}}
