# These share their worlds, so each further test costs nothing. For more seeds, use "landwright sweep".
worlds:
  Every world is sound and has one Nexus to wake:
    seeds: 1..4
    expect:
      valid: yes
      features: {OvergrownRuin: 1}

  Gates press on the shields without drowning the land:
    seeds: 1..4
    expect:
      features: {DemonGate: 1..6}
      tags: {Shielded: 30..300, Tainted: 20..400}

  A settlement can find ore, timber and food:
    seeds: 1..4
    expect:
      features: {OreVein: 3..20, ForestStand: 3..}
      families: {Food: 15..}

  Wetland is rare, but seldom missing:
    seeds: 1..4
    percent: 75
    expect:
      classes: {Marsh: 1..100}
