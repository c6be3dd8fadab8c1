# A step costs by its length, its slope, what it crosses and the land at both ends.
given:
  facts: {travelDifficulty: 30}
  actor: {holdings: {timber: 20, craft: 100}}

scenarios:
  Repairing a bridge changes the route:
    given:
      facts: {riverCrossingDifficulty: 80}
      features: {bridge: {template: OldBridge, discovery: Surveyed}}
      neighbours:
        bank: {km: 20, crossing: river, facts: {travelDifficulty: 30}}
        wood: {km: 55, facts: {travelDifficulty: 30}}
        town: {km: 20, beyond: [bank, wood], facts: {travelDifficulty: 30}}
    steps:
      - expect: {routes: {town: {way: [wood, town], ticks: 7}}}
      - finish: ClearWay on bridge
        expect: {routes: {town: {way: [bank, town], ticks: 6}}}

  A staked ford is quicker, both ways:
    given:
      facts: {riverCrossingDifficulty: 60}
      features: {ford: {template: Ford, discovery: Surveyed}}
      neighbours: {bank: {km: 20, crossing: river, facts: {travelDifficulty: 30}}}
    steps:
      - expect: {routes: {bank: {ticks: 5}}}
      - finish: Secure on ford
        expect: {routes: {bank: {ticks: 4}}}
      - travel: bank
        expect: {routes: {here: {ticks: 4}}}

  A slope and a ridge each cost time, and an open pass saves some:
    given:
      facts: {travelDifficulty: 60}
      features: {pass: {template: MountainPass, discovery: Surveyed}}
      neighbours:
        level: {km: 20, facts: {travelDifficulty: 60}}
        steep: {km: 20, edgeSlope: 50, facts: {travelDifficulty: 60}}
        over: {km: 20, edgeSlope: 50, crossing: ridge, facts: {travelDifficulty: 60}}
    steps:
      - expect: {routes: {level: {ticks: 3}, steep: {ticks: 4}, over: {ticks: 8}}}
      - finish: ClearWay on pass
        expect: {routes: {over: {ticks: 6}}}

  A cleared road is quicker:
    given:
      features: {road: {template: RoadTrace, discovery: Surveyed}}
      neighbours: {town: {km: 20, facts: {travelDifficulty: 30}}}
    steps:
      - expect: {routes: {town: {ticks: 2}}}
      - finish: ClearWay on road
        expect: {routes: {town: {ticks: 1}}}
