cases:
  Great gates open well clear of the shields:
    expect: {gates: DemonGate}
    table:
      - [shieldHops, landmassSize, holds]
      - [4,          8,            yes]
      - [3,          8,            no]
      - [4,          7,            no]

  Lesser gates press closer to the shields:
    expect: {gates: LesserGate}
    table:
      - [shieldHops, landmassSize, holds]
      - [3,          4,            yes]
      - [2,          4,            no]
      - [3,          3,            no]

  The ground splits wide only in the worst taint:
    expect: {gates: DemonFissure}
    table:
      - [corruption, gateHops, holds]
      - [60,         1,        yes]
      - [59,         1,        no]
      - [60,         0,        no]

  Cracks open where the taint is spreading:
    expect: {gates: MinorFissure}
    table:
      - [corruption, taintGrowth, gateHops, holds]
      - [30,         20,          1,        yes]
      - [29,         20,          1,        no]
      - [30,         19,          1,        no]
      - [30,         20,          0,        no]

  Ash falls on any deeply tainted ground:
    expect: {gates: BlackAshPatch}
    table:
      - [corruption, holds]
      - [50,         yes]
      - [49,         no]

  Blight takes what was open ground:
    expect: {gates: BlightedField}
    table:
      - [corruption, naturalOpen, holds]
      - [35,         35,          yes]
      - [34,         35,          no]
      - [35,         34,          no]

  Crops sicken where the taint has not yet killed them:
    expect: {gates: BlightedCrop}
    table:
      - [corruption, fertility, naturalOpen, holds]
      - [25,         45,        25,          yes]
      - [24,         45,        25,          no]
      - [75,         45,        25,          yes]
      - [76,         45,        25,          no]
      - [25,         44,        25,          no]
      - [25,         45,        24,          no]

  Taint kills the woods where they stand:
    expect: {gates: DeadGrove}
    table:
      - [corruption, naturalForest, holds]
      - [40,         30,            yes]
      - [39,         30,            no]
      - [40,         29,            no]

  Water carries the taint outward:
    expect: {gates: TaintedRunoff}
    table:
      - [corruption, riverSize, wetlandCoverage, holds]
      - [20,         10,        9,               yes]
      - [19,         10,        9,               no]
      - [20,         9,         9,               no]
      - [20,         9,         10,              yes]

  Gates foul the old lines that run near them:
    expect: {gates: CorruptedLeylineTrace}
    table:
      - [gateInfluence, ancientness, holds]
      - [25,            38,          yes]
      - [24,            38,          no]
      - [25,            37,          no]
