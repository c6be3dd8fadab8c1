cases:
  Herds keep to open range, away from demons:
    expect: {gates: GrazingHerd}
    table:
      - [gamePotential, plainsCoverage, hillCoverage, demonPressure, holds]
      - [25,            25,             20,           35,            yes]
      - [24,            25,             20,           35,            no]
      - [25,            24,             20,           35,            no]
      - [25,            25,             20,           36,            no]

  Something edible grows on all but waste ground:
    expect: {gates: ForagingGround}
    table:
      - [foragePotential, corruption, holds]
      - [5,               40,         yes]
      - [4,               40,         no]
      - [5,               41,         no]

  Shoals gather in rich, clean water:
    given: {kind: water-coast}
    expect: {gates: FishingGround}
    table:
      - [fishPotential, corruption, holds]
      - [30,            45,         yes]
      - [29,            45,         no]
      - [30,            46,         no]

  Fishers camp on a quiet shore by good water:
    given: {kind: land-coastal}
    expect: {gates: FishingCamp}
    table:
      - [fishPotential, slopeAvg, demonPressure, holds]
      - [30,            45,       35,            yes]
      - [29,            45,       35,            no]
      - [30,            46,       35,            no]
      - [30,            45,       36,            no]
