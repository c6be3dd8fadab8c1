families:
  Industry: {name: Industry, symbol: diamond, colour: "#33383d"}
  Town: {name: Town, symbol: house, colour: "#b5472f"}
  Works: {name: Engineering Works, symbol: arrow, colour: "#2f5f9f"}

rarities:
  usual: {budget: 20, minSpacing: 3}
  scarce: {budget: 6, minSpacing: 6}
  unique: {count: {most: 1}}

features:
  Colliery:
    name: Colliery
    description: It fills wagons, and feeds the engines that pull them.
    family: Industry
    rarity: usual
    kinds: [land-inland, land-coastal]
    weights: {coal: 0.8, traffic: 0.2}

  Ironworks:
    name: Ironworks
    description: It stands where coal is cheap.
    family: Industry
    rarity: scarce
    kinds: [land-inland, land-coastal]
    placedBy: synergy
    weights: {traffic: 0.6, river: 0.4}

  Sawmill:
    name: Sawmill
    description: Sleepers and pit props.
    family: Industry
    rarity: usual
    kinds: [land-inland, land-coastal]
    count: {oneIn: 25}
    weights: {timber: 0.7, river: 0.3}

  MarketTown:
    name: Market Town
    description: Grain goes out and passengers come in.
    family: Town
    rarity: usual
    kinds: [land-inland, land-coastal]
    weights: {farmland: 0.6, traffic: 0.4}

  Port:
    name: Port
    description: Where the line meets the ships.
    family: Town
    rarity: scarce
    kinds: [land-coastal]
    count: {least: 1}
    weights: {traffic: 0.7, seaFront: 0.3, gradient: -0.5}

  Viaduct:
    name: Viaduct Site
    description: Dear to build, and it cannot be gone round.
    family: Works
    rarity: scarce
    kinds: [land-inland]
    weights: {river: 0.5, gradient: 0.5}

  GrandHotel: &resort
    name: Grand Hotel
    description: People will pay to come and look at the view.
    family: Town
    rarity: unique
    kinds: [land-inland, land-coastal]
    weights: {gradient: 0.6, traffic: 0.4}

  Racecourse:
    <<: *resort
    name: Racecourse
    description: Six days a year, every carriage is full.
    weights: {farmland: 0.5, traffic: 0.5}

  Spa:
    <<: *resort
    name: Spa
    description: Invalids travel first class.
    weights: {river: 0.6, timber: 0.4}

draws:
  excursions: {pick: 1..2, from: {GrandHotel: 1, Racecourse: 2, Spa: 1}}
