cases:
  Refugees stop at the first ground that will keep them alive:
    expect: {gates: RefugeeCamp}
    table:
      - [corruption, waterReliability, holds]
      - [55,         15,               yes]
      - [56,         15,               no]
      - [55,         14,               no]

  The ruin over a Nexus lies under its shield:
    expect: {gates: OvergrownRuin}
    table:
      - [tags,     holds]
      - [Shielded, yes]
      - [[],       no]
