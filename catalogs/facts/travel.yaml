# Moving through a Location. Routes are found with the costs in content/scale.yaml, which read travelDifficulty, so
# that fact may depend neither on routes nor on the story.
facts:
  travelDifficulty:
    group: travel
    description: How slow the going is, on foot or by boat.
    formula: >-
      isLand * (6 + 0.85 * slopeAvg + 0.25 * roughness + 0.25 * naturalForest + 0.55 * naturalWetland
      + 0.25 * naturalBarren + 0.15 * naturalRock)
      + (1 - isLand) * (10 + 0.35 * coastExposure + 0.6 * reefOrRockCoverage)
    fallback: 20

  corridor:
    group: travel
    description: The part of it, from 0 to 1, that lies on a corridor that the map supplies.
    max: 1
    measure: layer.corridor

  roadSuitability:
    group: travel
    description: How cheaply a road could be laid and kept.
    on: land
    formula: 105 - 1.1 * travelDifficulty - 0.25 * floodRisk
    fallback: 55

  routeImportance:
    group: travel
    description: How many of the cheapest ways between good places pass through it.
    measure: route.importance
    fallback: 20

  routeDistance:
    group: travel
    description: How far it is to a main route, in hops over average ground.
    unit: hops
    max: 99
    measure: route.distance
    fallback: 1

  riverCrossingDifficulty:
    group: travel
    description: How hard its river is to ford. 0 with no river.
    on: land
    formula: riverSize * (0.8 + 0.01 * slopeAvg + 0.004 * naturalWetland)

  chokepointScore:
    group: travel
    description: "How far round travellers must go if it is closed: passes, isthmuses and straits."
    measure: graph.chokepoint
    fallback: 5

  caravanViability:
    group: travel
    description: Whether wagons could come this way, and would.
    on: land
    formula: 0.5 * roadSuitability + 0.4 * routeImportance + 0.2 * waterReliability - 0.35 * threat
    fallback: 40

  patrolViability:
    group: travel
    forHost: true
    description: How well riders could watch over it.
    on: land
    formula: 0.55 * (100 - travelDifficulty) + 0.4 * visibility + 0.1 * routeImportance - 0.3 * threat
    fallback: 55

  campSuitability:
    group: travel
    description: Water, firewood and a dry, sheltered place to sleep.
    on: land
    formula: >-
      40 + 0.4 * waterReliability + 25 * ramp(timberPotential, 0, 35) + 0.15 * defensibility
      - 0.2 * windExposure - 0.15 * floodRisk - 0.3 * nightDanger
    fallback: 50
