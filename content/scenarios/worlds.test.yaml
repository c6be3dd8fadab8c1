# Nearly all of these share twenty worlds, so each further test costs nothing. For more seeds, use "landwright sweep".
worlds:
  Every world is sound and has one Nexus to wake:
    seeds: 1..20
    expect:
      valid: yes
      features: {OvergrownRuin: 1}
      locations: ..1500

  Four starts each have a ruin and a fair share of the land:
    seeds: 1..2
    locations: 600
    starts: 4
    expect: {valid: yes, starts: 4, features: {OvergrownRuin: 4}, fairness: {land: 75%..}}

  The land has 50 to 150 Provinces:
    seeds: 1..20
    where: {on: land}
    expect: {provinces: 50..150}

  Capacity makes the emptiness, and land with room is mostly filled:
    seeds: 1..20
    where: {on: land}
    expect:
      capacities: {0: 50%.., 3: ..5%}
      total: 70%..
      occupied: 20..45%

  No template crowds out the others, and few have a fixed count:
    seeds: 1..20
    expect: {eachTemplate: ..6%, constant: ..10}

  Common Features follow the land that suits them:
    seeds: 1..20
    of: {rarities: common}
    expect: {correlation: 0.6..}

  What is exceptional is in some worlds and not in others:
    seeds: 1..20
    percent: 10..90
    expect:
      features: {ArchiveRuin: 1.., LargeMineSite: 1.., DormantNexus: 1, DamagedWardheart: 1}

  Gates press on the shields without drowning the land:
    seeds: 1..20
    expect:
      features: {DemonGate: 1..6}
      tags: {Shielded: 30..300, Tainted: 20..400}

  The number of gates varies:
    seeds: 1..20
    of: {features: [DemonGate, LesserGate]}
    expect: {constant: 0}

  Some worlds are besieged:
    seeds: 1..20
    percent: 5..30
    of: {features: [DemonGate, LesserGate]}
    expect: {total: 9..}

  Some worlds are rich in ore, and some are drowned:
    seeds: 1..20
    percent: 5..40
    expect:
      features: {OreVein: 19..}
      classes: {Marsh: 40..}

  Some worlds are one landmass, and some are islands:
    seeds: 1..20
    percent: 10..60
    where: {facts: {landmassSize: 700..}}
    expect: {locations: 0}

  A settlement can find ore, timber and food:
    seeds: 1..20
    expect:
      features: {OreVein: 3..25, ForestStand: 1..}
      families: {Food: 15..}

  No pristine spring stands in taint:
    seeds: 1..20
    where: {facts: {corruption: 15.001..}}
    expect:
      features: {PristineSpring: 0}

  Every template occurs somewhere:
    seeds: 1..20
    pooled: yes
    expect: {eachTemplate: 1..}

  Old roads run for days, and old woods spread:
    seeds: 1..20
    percent: 80
    expect:
      features: {AncientRoadSegment: 1..8, OldGrowthGrove: 1..}
      parts: {AncientRoadSegment: 5..60, OldGrowthGrove: 2..20}
