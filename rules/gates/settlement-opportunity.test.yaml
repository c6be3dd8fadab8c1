cases:
  Farms need fertile, level, clean ground:
    expect: {gates: GoodFarmland}
    table:
      - [tags,    plainsCoverage, slopeAvg, corruption, holds]
      - [Fertile, 25,             18,       25,         yes]
      - [[],      25,             18,       25,         no]
      - [Fertile, 24,             18,       25,         no]
      - [Fertile, 25,             19,       25,         no]
      - [Fertile, 25,             18,       26,         no]
