features:
  MinorState:
    name: Minor State
    description: One free city, which would rather trade than fight.
    family: State
    rarity: site
    kinds: [land-inland, land-coastal]
    count: {oneIn: 70}
  Bridge:
    name: Old Bridge
    description: Nobody remembers who built it.
    family: Site
    rarity: site
    kinds: [land-inland, land-coastal]
    weights: {river: 1}
    count: {oneIn: 25}
  Camp:
    name: Settlers' Camp
    description: Here the wagons stopped.
    family: Site
    rarity: site
    kinds: [land-inland, land-coastal]
    placedBy: reservation
    defaultDiscoveryState: Discovered
