cases:
  A vein needs ore in the rock:
    expect: {gates: OreVein}
    table:
      - [orePotential, holds]
      - [35,           yes]
      - [34,           no]

  A quarry needs bare stone on a slope:
    expect: {gates: QuarryFace}
    table:
      - [stonePotential, slopeAvg, holds]
      - [32,             12,       yes]
      - [31,             12,       no]
      - [32,             11,       no]

  Clay settles out of slow water:
    expect: {gates: ClayBank}
    table:
      - [clayPotential, slopeAvg, holds]
      - [38,            22,       yes]
      - [37,            22,       no]
      - [38,            23,       no]

  Old miners dug where there was ore:
    expect: {gates: CollapsedMine}
    table:
      - [orePotential, ancientness, holds]
      - [30,           25,          yes]
      - [29,           25,          no]
      - [30,           24,          no]

  A great mine needs rich ore and the ground to bear it:
    expect: {gates: LargeMineSite}
    table:
      - [orePotential, hillCoverage, mountainCoverage, rockyCoverage, wetlandCoverage, holds]
      - [65,           20,           10,               10,            15,              yes]
      - [64,           20,           10,               10,            15,              no]
      - [65,           19,           10,               10,            15,              no]
      - [65,           20,           10,               10,            16,              no]

  No ore is dug at sea, however rich the rock:
    given: {kind: water-coast, facts: {orePotential: 100}}
    deny: {gates: [OreVein, LargeMineSite]}

  A vein is worth more in rich, dry rock:
    given: {candidate: OreVein, facts: {stonePotential: 50, rareMineralPotential: 20}}
    table:
      - [orePotential, wetlandCoverage, score]
      - [90,           0,               0.7..]
      - [90,           80,              0.5..0.6]
      - [50,           0,               0.4..0.5]
      - [10,           0,               0]
