# Where a Location lies among its neighbours. The host measures nearly all of these.
facts:
  area:
    group: geography
    description: Its size.
    unit: km²
    max: 1000000000
    measure: area
    fallback: 375

  isLand:
    group: geography
    description: 1 on land and 0 on water, for formulas that treat the two apart.
    max: 1
    measure: kind.land
    fallback: 1

  isLake:
    group: geography
    description: 1 on a lake, else 0.
    max: 1
    measure: kind.lake

  isNarrows:
    group: geography
    forHost: true
    description: 1 on a strait or a fjord, else 0.
    max: 1
    measure: kind.narrow

  seaAdjacency:
    group: geography
    description: The share of its border that lies on the sea. Above 0, it has a coast.
    unit: "%"
    on: land
    measure: border.sea

  lakeAdjacency:
    group: geography
    description: The share of its border that lies on a lake. Above 0, it has a lake shore.
    unit: "%"
    on: land
    measure: border.lake

  seaHops:
    group: geography
    forHost: true
    description: Hops to the nearest sea. 1 is the coast.
    unit: hops
    max: 99
    measure: graph.seaHops
    fallback: 5

  landHops:
    group: geography
    description: Hops to the nearest land. 1 is inshore water.
    unit: hops
    max: 99
    measure: graph.landHops

  edgeHops:
    group: geography
    description: Hops to where the map ends on land. 0 is land that runs off the map; a coast does not count.
    unit: hops
    max: 99
    measure: graph.edgeHops
    fallback: 99

  edgeNearness:
    group: geography
    description: 100 where land runs off the map, and 0 from three hops in. The story keeps away from there.
    formula: 100 * ramp(edgeHops, 3, 0)

  landmassSize:
    group: geography
    description: How many Locations its landmass has. An island has few.
    unit: Locations
    max: 1000000
    on: land
    measure: graph.bodySize
    fallback: 500

  riverSize:
    group: geography
    description: "Its greatest river: 0 is none, 20 a stream, 50 a river that needs a ford, 100 a great river."
    on: land
    measure: river.size

  riverLength:
    group: geography
    description: How much river runs through it. 100 is once across.
    max: 400
    on: land
    measure: river.length

  waterAccess:
    group: geography
    description: How well rivers and lakes serve it. The sea does not count.
    on: land
    formula: >-
      max(ramp(riverSize, 0, 1) * (35 + 0.65 * riverSize), ramp(lakeAdjacency, 0, 1) * (55 + lakeAdjacency))
      + 2 * pondShare
    fallback: 10

  remoteness:
    group: geography
    description: How far it lies from roads and from land worth living on.
    formula: >-
      75 * ramp(routeDistance, 0, 10) + 0.35 * (100 - habitability) * isLand
      + 8 * landHops - 0.2 * routeImportance
    fallback: 25
