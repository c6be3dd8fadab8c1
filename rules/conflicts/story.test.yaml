# The candidate is the newcomer, and "other" is on the map already.
given:
  features: {other: {}}

cases:
  A world has one Nexus to wake:
    expect: {conflicts: other}
    table:
      - [candidate,    other.template,   other.hops, holds]
      - [DormantNexus, DormantNexus,     30,         yes]
      - [DormantNexus, DamagedWardheart, 30,         yes]
      - [DormantNexus, LeylineAnchor,    0,          no]

  Each start has a Nexus of its own, and only one:
    given: {candidate: DormantNexus, features: {other: {template: DamagedWardheart, slot: nexus}}}
    expect: {conflicts: other}
    table:
      - [startHops, other.hops, holds]
      - [0,         30,         no]
      - [0,         0,          yes]
      - [1,         30,         yes]

  A Nexus that is no start's stands against a start's:
    given: {candidate: DormantNexus, startHops: 0, features: {other: {template: DormantNexus, hops: 30}}}
    expect: {conflicts: other}

  Gates do not open in each other's shadow:
    expect: {conflicts: other}
    table:
      - [candidate,  other.template, other.hops, holds]
      - [LesserGate, DemonGate,      5,          yes]
      - [LesserGate, DemonGate,      6,          no]
      - [LesserGate, DemonNest,      1,          no]

  Tracks lead to a gate from outside:
    expect: {conflicts: other}
    table:
      - [candidate,     other.template, other.hops, holds]
      - [DemonTracks,   DemonGate,      0,          yes]
      - [DemonTracks,   DemonGate,      1,          no]
      - [DemonTracks,   DemonNest,      0,          no]
      - [BlightedField, DemonGate,      0,          no]

  A pristine spring cannot rise near severe taint, unless it is corrupted:
    expect: {conflicts: other}
    table:
      - [candidate,      tags,    other.template, other.hops, holds]
      - [PristineSpring, [],      DemonFissure,   3,          yes]
      - [PristineSpring, [],      DemonFissure,   4,          no]
      - [PristineSpring, Tainted, DemonFissure,   3,          no]
      - [PristineSpring, [],      MinorFissure,   1,          no]
      - [HiddenSpring,   [],      DemonFissure,   1,          no]

  A Location has one rift:
    expect: {conflicts: other}
    table:
      - [candidate,    other.template, other.hops, holds]
      - [MinorFissure, DemonFissure,   0,          yes]
      - [MinorFissure, DemonFissure,   1,          no]
      - [MinorFissure, DemonNest,      0,          no]
