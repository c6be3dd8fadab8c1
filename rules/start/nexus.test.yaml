cases:
  A mystery is in sight of the start:
    given: {features: {clue: {}}}
    expect: {start: mystery}
    table:
      - [clue.template, clue.hops, clue.discovery, holds]
      - [OvergrownRuin, 1,         Hinted,         yes]
      - [OvergrownRuin, 2,         Hinted,         no]
      - [OvergrownRuin, 1,         Hidden,         no]
      - [RuinedMill,    1,         Hinted,         no]

  The start holds a hidden Nexus:
    given: {features: {nexus: {}}}
    expect: {start: nexus}
    table:
      - [nexus.template,   nexus.hops, nexus.discovery, holds]
      - [DormantNexus,     0,          Hidden,          yes]
      - [DamagedWardheart, 0,          Hidden,          yes]
      - [DormantNexus,     1,          Hidden,          no]
      - [DormantNexus,     0,          Hinted,          no]
      - [LeylineAnchor,    0,          Hidden,          no]
