# What time brings obeys the limits that placement kept. The hero waits in the town, and has food for it.
given:
  actor: {at: town, holdings: {food: 999, shield: 150}}
  neighbours:
    road: {capacity: 0}
    gap: {beyond: road, capacity: 0}
    town: {beyond: gap, capacity: 0}
    # Budgets follow the size of the map, so it needs some land to have any to spare.
    a: &far {beyond: town}
    <<: {b: *far, c: *far, d: *far, e: *far, f: *far, g: *far, h: *far, i: *far, j: *far, k: *far, l: *far, m: *far, n: *far, o: *far, p: *far, q: *far, r: *far, s: *far, t: *far, u: *far}

scenarios:
  A fissure leaves ash once, and grows worse:
    given:
      features: {crack: {template: MinorFissure}}
    steps:
      - pass: 200
        expect: {features: {crack: {template: MinorFissure}}}
      - pass: 100
        expect: {events: Escalated, features: {crack: {template: DemonFissure}}}
      - {pass: 500, in: here, expect: {templates: {BlackAshPatch: 1}}}

  No clue appears on land that is full:
    given:
      capacity: 1
      features: {crack: {template: MinorFissure}}
    steps:
      - {pass: 800, in: here, expect: {templates: {DemonFissure: 1, BlackAshPatch: 0, DemonTracks: 0}}}

  Ash that is left alone cracks open:
    given:
      features: {ash: {template: BlackAshPatch}}
    steps:
      - pass: 700
        expect: {features: {ash: {template: MinorFissure}}}

  Nothing grows into a conflict, as a second rift in one Location would be:
    given:
      features: {ash: {template: BlackAshPatch}, chasm: {template: DemonFissure}}
    steps:
      - pass: 800
        expect: {features: {ash: {template: BlackAshPatch}}}

  Sealing a gate stops the spread, and leaves a scar to cleanse:
    given:
      facts: {corruption: 60}
      actor: {holdings: {herbs: 8}}
      features: {gate: {template: LesserGate, discovery: Surveyed}}
    steps:
      - {pass: 200, in: here, expect: {facts: {corruption: 69}}}
      - edit: {on: gate, finish: Seal}
      - {pass: 200, in: here, expect: {facts: {corruption: 69}}}
      - travel: here
      - pass: 10
        expect: {fired: Miasma}
      - finish: CleanseLand
      - finish: CleanseLand
      - finish: CleanseLand
        expect: {facts: {corruption: 39}}
      - pass: 10
        deny: {fired: Miasma}

  A burnt forest leaves coverages that sum to 100:
    given:
      facts: {forestCoverage: 80, plainsCoverage: 20}
    steps:
      - edit: {effects: {shifts: {forestCoverage: -100}}}
        in: here
        expect: {coverage: 100, facts: {forestCoverage: 0, plainsCoverage: 100}}

  Not even the host puts one Feature twice in a Location:
    given:
      features: {ash: {template: BlackAshPatch}}
    steps:
      - edit: {on: more, effects: {spawns: BlackAshPatch}}
        in: here
        refused: breaks-invariant
