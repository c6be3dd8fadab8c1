cases:
  Tainted ground is unsafe to eat from:
    expect: {tags: Tainted}
    table:
      - [corruption, holds]
      - [30,         yes]
      - [29,         no]

  Shielded land lies inside a Shielded Zone:
    expect: {tags: Shielded}
    table:
      - [shieldCoverage, holds]
      - [50,             yes]
      - [49,             no]

  A gate's shadow falls further than its taint:
    expect: {tags: GateShadow}
    table:
      - [gateShadow, holds]
      - [20,         yes]
      - [19,         no]
