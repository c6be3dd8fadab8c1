cases:
  Each kind of water has a class of its own:
    table:
      - [kind,              derivedClass]
      - [water-inland-lake, Lake]
      - [water-narrow,      Narrows]
      - [water-coast,       CoastalWaters]
      - [water-open,        OpenSea]

  Land has none of them:
    deny: {classes: [Lake, Narrows, CoastalWaters, OpenSea]}

  Shoals are sea that is mostly shallows and rock:
    expect: {derivedClass: Shoals}
    table:
      - [shallowWaterCoverage, reefOrRockCoverage, kind,        holds]
      - [60,                   10,                 water-coast, yes]
      - [60,                   9,                  water-coast, no]

  Neither a lake nor a shore is ever Shoals:
    given: {facts: {shallowWaterCoverage: 100}}
    deny: {classes: Shoals}
    table:
      - [kind]
      - [water-inland-lake]
      - [land-coastal]
