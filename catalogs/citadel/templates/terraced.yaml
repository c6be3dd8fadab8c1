# @ is the core, a digit is the level that reveals a plot, and - and | are links. See docs/citadel.md.
citadel:
  templates:
    # Size 1
    terraced-06-1:
      shape: TERRACED
      cells: |
        1..
        @1.
        122
    terraced-06-2:
      shape: TERRACED
      cells: |
        1@1
        212
    terraced-06-3:
      shape: TERRACED
      cells: |
        .12.
        1@12
    terraced-06-4:
      shape: TERRACED
      cells: |
        21..
        1@12
    terraced-06-5:
      shape: TERRACED
      cells: |
        1@1.
        .122
    terraced-06-6:
      shape: TERRACED
      cells: |
        .1.
        .@1
        212
    terraced-06-7:
      shape: TERRACED
      cells: |
        21.
        1@.
        .12
    terraced-06-8:
      shape: TERRACED
      cells: |
        .12
        1@1
        .2.

    # Size 2
    terraced-08-1:
      shape: TERRACED
      cells: |
        .1..
        .@12
        2123
    terraced-08-2:
      shape: TERRACED
      cells: |
        2...
        21..
        .@1.
        .123
    terraced-08-3:
      shape: TERRACED
      cells: |
        21..
        .@12
        .123
    terraced-08-4:
      shape: TERRACED
      cells: |
        2....
        1@1..
        .1223
    terraced-08-5:
      shape: TERRACED
      cells: |
        321.
        .1@1
        ..22
    terraced-08-6:
      shape: TERRACED
      cells: |
        221..
        .1@1.
        ...23
    terraced-08-7:
      shape: TERRACED
      cells: |
        21.
        1@1
        223
    terraced-08-8:
      shape: TERRACED
      cells: |
        ..1.
        .1@1
        3222

    # Size 3
    terraced-10-1:
      shape: TERRACED
      cells: |
        3...
        21..
        1@1.
        2233
    terraced-10-2:
      shape: TERRACED
      cells: |
        3212.
        .1@1.
        ..233
    terraced-10-3:
      shape: TERRACED
      cells: |
        ..12.
        .1@1.
        32233
    terraced-10-4:
      shape: TERRACED
      cells: |
        21...
        1@1..
        22333
    terraced-10-5:
      shape: TERRACED
      cells: |
        ..2...
        .212..
        31@133
    terraced-10-6:
      shape: TERRACED
      cells: |
        212.
        1@1.
        3233
    terraced-10-7:
      shape: TERRACED
      cells: |
        221....
        .1@12..
        ....333
    terraced-10-8:
      shape: TERRACED
      cells: |
        32....
        .1@1..
        .21233

    # Size 4
    terraced-12-1:
      shape: TERRACED
      cells: |
        212..
        1@13.
        31344
    terraced-12-2:
      shape: TERRACED
      cells: |
        3212..
        .1@13.
        ..1344
    terraced-12-3:
      shape: TERRACED
      cells: |
        ..12..
        .1@13.
        321344
    terraced-12-4:
      shape: TERRACED
      cells: |
        3311....
        ..1@12..
        ....2344
    terraced-12-5:
      shape: TERRACED
      cells: |
        43112..
        ..1@13.
        ....234
    terraced-12-6:
      shape: TERRACED
      cells: |
        ..2....
        .1123..
        31@1344
    terraced-12-7:
      shape: TERRACED
      cells: |
        321...
        .1@1..
        ..123.
        ...344
    terraced-12-8:
      shape: TERRACED
      cells: |
        21....
        1@13..
        213344

    # Size 5
    terraced-14-1:
      shape: TERRACED
      cells: |
        43...
        212..
        1@14.
        21344
    terraced-14-2:
      shape: TERRACED
      cells: |
        44......
        .321....
        ..1@12..
        ...12344
    terraced-14-3:
      shape: TERRACED
      cells: |
        4212.
        31@14
        42134
    terraced-14-4:
      shape: TERRACED
      cells: |
        431.....
        .21@13..
        ..212444
    terraced-14-5:
      shape: TERRACED
      cells: |
        4212..
        31@14.
        .21344
    terraced-14-6:
      shape: TERRACED
      cells: |
        4212..
        .1@13.
        421344
    terraced-14-7:
      shape: TERRACED
      cells: |
        443......
        ..211....
        ...1@12..
        .....2344
    terraced-14-8:
      shape: TERRACED
      cells: |
        .212..
        31@14.
        421344

    # Size 6
    terraced-16-1:
      shape: TERRACED
      cells: |
        4311...
        .21@1..
        ..2123.
        ...3445
    terraced-16-2:
      shape: TERRACED
      cells: |
        4321......
        ..21@1....
        ....1123..
        ......3445
    terraced-16-3:
      shape: TERRACED
      cells: |
        4......
        311....
        21@13..
        3212445
    terraced-16-4:
      shape: TERRACED
      cells: |
        ...3...
        ..112..
        .31@13.
        4421245
    terraced-16-5:
      shape: TERRACED
      cells: |
        43...
        32...
        .11..
        .1@..
        ..11.
        ..22.
        ...34
        ...45
    terraced-16-6:
      shape: TERRACED
      cells: |
        .3112..
        .31@13.
        4421245
    terraced-16-7:
      shape: TERRACED
      cells: |
        443112...
        ..21@13..
        ....12345
    terraced-16-8:
      shape: TERRACED
      cells: |
        54.....
        .32....
        .211...
        ..1@1..
        ...123.
        ....344

    # Size 7
    terraced-18-1:
      shape: TERRACED
      cells: |
        532...
        4111..
        31@13.
        421245
    terraced-18-2:
      shape: TERRACED
      cells: |
        442......
        .3111....
        ..1@123..
        ...123455
    terraced-18-3:
      shape: TERRACED
      cells: |
        31113..
        21@134.
        4212455
    terraced-18-4:
      shape: TERRACED
      cells: |
        54..
        32..
        111.
        1@1.
        2123
        4345
    terraced-18-5:
      shape: TERRACED
      cells: |
        432.....
        .211....
        ..1@1...
        ...112..
        ....334.
        .....455
    terraced-18-6:
      shape: TERRACED
      cells: |
        431113..
        .21@134.
        ..212455
    terraced-18-7:
      shape: TERRACED
      cells: |
        3111....
        21@134..
        32124455
    terraced-18-8:
      shape: TERRACED
      cells: |
        ..5..
        ..5..
        .324.
        .111.
        31@13
        42124

    # Size 8
    terraced-20-1:
      shape: TERRACED
      cells: |
        55........
        .432......
        ..2111....
        ...1@123..
        ....123445
    terraced-20-2:
      shape: TERRACED
      cells: |
        43......
        3111....
        21@124..
        32124555
    terraced-20-3:
      shape: TERRACED
      cells: |
        54....
        323...
        1113..
        1@124.
        212455
    terraced-20-4:
      shape: TERRACED
      cells: |
        5432........
        ..2211......
        ....1@11....
        ......1234..
        ........3455
    terraced-20-5:
      shape: TERRACED
      cells: |
        5422....
        .3111...
        ..1@12..
        ...1234.
        ....3455
    terraced-20-6:
      shape: TERRACED
      cells: |
        54321......
        ..321@1....
        ....11124..
        ......23455
    terraced-20-7:
      shape: TERRACED
      cells: |
        ...23...
        ..1113..
        .21@134.
        54212455
    terraced-20-8:
      shape: TERRACED
      cells: |
        43111...
        .21@12..
        ..21235.
        ...34455

    # Size 9
    terraced-22-1:
      shape: TERRACED
      cells: |
        5432......
        .42111....
        ..21@123..
        ...1123455
    terraced-22-2:
      shape: TERRACED
      cells: |
        5223...
        31113..
        21@124.
        4112455
    terraced-22-3:
      shape: TERRACED
      cells: |
        ...2......
        ..2111....
        .321@124..
        5431123455
    terraced-22-4:
      shape: TERRACED
      cells: |
        55........
        .432......
        ..2111....
        ..21@123..
        ...1123445
    terraced-22-5:
      shape: TERRACED
      cells: |
        54322.......
        ..22111.....
        ....1@11....
        ......1234..
        ........3455
    terraced-22-6:
      shape: TERRACED
      cells: |
        55.........
        .43........
        ..22.......
        ...11......
        ....11.....
        .....@1....
        ......11...
        .......22..
        .......233.
        ........445
    terraced-22-7:
      shape: TERRACED
      cells: |
        422.....
        31113...
        21@124..
        31124555
    terraced-22-8:
      shape: TERRACED
      cells: |
        543211......
        ..211@12....
        .....11234..
        .......23455

    # Size 10
    terraced-24-1:
      shape: TERRACED
      cells: |
        43222..
        42111..
        ..1@12.
        ..1113.
        ....345
        ....455
    terraced-24-2:
      shape: TERRACED
      cells: |
        4421112....
        .321@1234..
        ..211134555
    terraced-24-3:
      shape: TERRACED
      cells: |
        ...222...
        ..31113..
        .421@124.
        543111455
    terraced-24-4:
      shape: TERRACED
      cells: |
        422......
        21113....
        21@1244..
        311134555
    terraced-24-5:
      shape: TERRACED
      cells: |
        4222..
        3111..
        .1@12.
        .1113.
        ..2345
        ..4455
    terraced-24-6:
      shape: TERRACED
      cells: |
        5432..........
        ..3211........
        ....11@1......
        ......1112....
        ........2234..
        ..........4455
    terraced-24-7:
      shape: TERRACED
      cells: |
        44.....
        43.....
        .22....
        .21....
        ..11...
        ..1@...
        ...11..
        ...11..
        ....22.
        ....33.
        .....45
        .....55
    terraced-24-8:
      shape: TERRACED
      cells: |
        ..5....
        ..4....
        .2224..
        .1113..
        21@1245
        3111345
