cases:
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
      - [river, holds]
      - [41,    yes]
      - [40,    no]
