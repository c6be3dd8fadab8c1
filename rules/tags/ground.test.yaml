cases:
  Fertile land repays the plough:
    expect: {tags: Fertile}
    table:
      - [fertility, holds]
      - [65,        yes]
      - [64,        no]

  A forest edge has both wood and open ground:
    expect: {tags: ForestEdge}
    table:
      - [forestCoverage, plainsCoverage, holds]
      - [20,             20,             yes]
      - [19,             20,             no]
      - [65,             20,             yes]
      - [66,             20,             no]
      - [20,             19,             no]

  Open ground is mostly plain or waste:
    expect: {tags: OpenGround}
    table:
      - [plainsCoverage, barrenCoverage, holds]
      - [35,             30,             yes]
      - [34,             30,             no]

  Sheltered land is out of the wind:
    expect: {tags: Sheltered}
    table:
      - [windExposure, kind,        holds]
      - [18,           land-inland, yes]
      - [19,           land-inland, no]
      - [18,           water-coast, no]

  Exposed land takes the full wind:
    expect: {tags: Exposed}
    table:
      - [windExposure, kind,        holds]
      - [62,           land-inland, yes]
      - [61,           land-inland, no]
      - [62,           water-coast, no]

  High cover hides a war band:
    expect: {tags: HighCover}
    table:
      - [cover, holds]
      - [60,    yes]
      - [59,    no]

  Low cover hides nothing:
    expect: {tags: LowCover}
    table:
      - [cover, kind,        holds]
      - [15,    land-inland, yes]
      - [16,    land-inland, no]
      - [15,    water-coast, no]

  Ore-bearing rock is worth prospecting:
    expect: {tags: OreBearing}
    table:
      - [orePotential, holds]
      - [45,           yes]
      - [44,           no]

  Ancient traces show where the old world built:
    expect: {tags: AncientTrace}
    table:
      - [ancientness, holds]
      - [62,          yes]
      - [61,          no]
