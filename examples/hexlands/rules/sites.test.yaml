cases:
  A start is open farmland, with room around it:
    expect: {start: open}
    table:
      - [humidity, river, landBeside, holds]
      - [50,       0,     4,          yes]
      - [40,       0,     4,          yes]
      - [20,       10,    4,          yes]
      - [20,       0,     4,          no]
      - [50,       0,     3,          no]

  A start is scored by the fertility within two tiles:
    given:
      facts: {fertility: 90}
      neighbours:
        near: {facts: {fertility: 60}}
        far: {beyond: near, facts: {fertility: 30}}
        tooFar: {beyond: far, facts: {fertility: 100}}
    expect: {facts: {hinterland: 60}}

  Nobody begins next to a wonder or a minor state:
    given: {features: {other: {template: Camp}}}
    expect: {conflicts: other}
    table:
      - [candidate,  other.template, other.hops, holds]
      - [MinorState, Camp,           4,          yes]
      - [Anvil,      Camp,           4,          yes]
      - [MinorState, Camp,           5,          no]
      - [MinorState, Bridge,         4,          no]
      - [Wheat,      Camp,           4,          no]

  Cities stand where they can feed themselves:
    expect: {gates: [MinorState, Camp]}
    table:
      - [fertility, holds]
      - [30,        yes]
      - [29,        no]

  Only a river larger than the planet's mean is bridged:
    given:
      derive: usualRiver
      neighbours: {brook: {facts: {river: 20}}, stream: {facts: {river: 60}}, dry: {}}
    expect: {gates: Bridge}
    table:
      - [river, classes, holds]
      - [41,    Plains,  yes]
      - [40,    Plains,  no]
      - [41,    Ice,     no]
