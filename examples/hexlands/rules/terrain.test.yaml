cases:
  Terrain follows temperature and humidity:
    table:
      - [temperature, humidity, woods, derivedClass]
      - [-1,          50,       0,     Tundra]
      - [0,           45,       0,     Grassland]
      - [15,          44,       0,     Plains]
      - [15,          28,       0,     Plains]
      - [15,          27,       0,     Desert]
      - [-6,          50,       66,    Tundra]
      - [-5,          50,       66,    Forest]
      - [15,          50,       65,    Grassland]
      - [21,          50,       62,    Jungle]
      - [20,          50,       62,    Grassland]
      - [21,          50,       61,    Grassland]

  Ice covers land and sea alike:
    given: {derive: frost}
    expect: {derivedClass: Ice}
    table:
      - [kind,        temperature, holds]
      - [land-inland, -14,         yes]
      - [water-open,  -14,         yes]
      - [water-open,  -13.9,       no]

  Relief outranks climate:
    table:
      - [relief, derivedClass]
      - [19,     Grassland]
      - [20,     Hills]
      - [39,     Hills]
      - [40,     Mountains]

  Marsh is wet, flat and unfrozen:
    expect: {derivedClass: Marsh}
    table:
      - [temperature, humidity, relief, holds]
      - [2,           75,       3,      yes]
      - [1,           75,       3,      no]
      - [2,           74,       3,      no]
      - [2,           75,       4,      no]

  Desert beside a river is flood plain:
    table:
      - [humidity, river, derivedClass]
      - [27,       1,     FloodPlain]
      - [27,       0,     Desert]
      - [28,       1,     Plains]

  Water is lake, coast or ocean, whatever the climate:
    table:
      - [kind,              offshore, temperature, humidity, derivedClass]
      - [water-inland-lake, 1,        15,          80,       Lake]
      - [water-coast,       1,        -5,          20,       Coast]
      - [water-open,        2,        15,          50,       Ocean]

  Land is never water:
    deny: {classes: [Lake, Coast, Ocean]}
