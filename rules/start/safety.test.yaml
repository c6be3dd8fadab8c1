cases:
  The start lies under a shield:
    expect: {start: shielded}
    table:
      - [tags,     holds]
      - [Shielded, yes]
      - [[],       no]

  The start's ground is clean:
    expect: {start: low-taint}
    table:
      - [corruption, holds]
      - [15,         yes]
      - [16,         no]

  No demons range within a day of the start:
    given:
      neighbours:
        next: {}
        far: {beyond: next, facts: {demonPressure: 100}}
    expect: {start: few-demons}
    table:
      - [demonPressure, next.demonPressure, holds]
      - [15,            34,                 yes]
      - [16,            34,                 no]
      - [15,            35,                 no]

  No gate stands within three hops of the start:
    expect: {start: no-lethal-gate}
    table:
      - [gateHops, holds]
      - [4,        yes]
      - [3,        no]

  The start can grow in two directions:
    given: {neighbours: {east: {}, west: {}}}
    expect: {start: room-to-expand}
    table:
      - [east.claimability, west.claimability, west.kind,   holds]
      - [50,                50,                land-inland, yes]
      - [50,                49,                land-inland, no]
      - [49,                49,                land-inland, no]
      - [50,                50,                water-coast, no]
