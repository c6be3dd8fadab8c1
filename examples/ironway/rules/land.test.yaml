cases:
  Each kind of country has its class:
    table:
      - [kind,        coal, gradient, timber, farmland, derivedClass]
      - [land-inland, 55,   30,       50,     55,       Coalfield]
      - [land-inland, 54,   30,       50,     55,       Highlands]
      - [land-inland, 54,   29,       50,     55,       Timberland]
      - [land-inland, 54,   29,       49,     55,       WheatBelt]
      - [land-inland, 54,   29,       49,     54,       Range]
      - [water-open,  ~,    ~,        ~,      ~,        Waters]

  Land is not Waters:
    deny: {classes: Waters}

  Water has none of the classes of land:
    given: {kind: water-open}
    deny: {classes: [Coalfield, Highlands, Timberland, WheatBelt, Range]}

  A main line needs freight:
    expect: {tags: MainLine}
    table:
      - [kind,        traffic, holds]
      - [land-inland, 45,      yes]
      - [land-inland, 44,      no]
      - [water-coast, 45,      no]
