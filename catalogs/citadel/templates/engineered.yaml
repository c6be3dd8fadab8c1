# @ is the core, a digit is the level that reveals a plot, and - and | are links. See docs/citadel.md.
citadel:
  templates:
    # Size 1
    engineered-06-1:
      shape: ENGINEERED
      cells: |
        12
        @1
        12
    engineered-06-2:
      shape: ENGINEERED
      cells: |
        1@12
        .12.
    engineered-06-3:
      shape: ENGINEERED
      cells: |
        21..
        1@12
    engineered-06-4:
      shape: ENGINEERED
      cells: |
        21.
        1@1
        ..2
    engineered-06-5:
      shape: ENGINEERED
      cells: |
        .1.
        1@1
        22.
    engineered-06-6:
      shape: ENGINEERED
      cells: |
        ..1
        .@1
        212
    engineered-06-7:
      shape: ENGINEERED
      cells: |
        ..2
        1@1
        .12
    engineered-06-8:
      shape: ENGINEERED
      cells: |
        1@1.
        .122

    # Size 2
    engineered-08-1:
      shape: ENGINEERED
      cells: |
        1@12
        2123
    engineered-08-2:
      shape: ENGINEERED
      cells: |
        .1.
        1@1
        222
        .3.
    engineered-08-3:
      shape: ENGINEERED
      cells: |
        21@13
        .212.
    engineered-08-4:
      shape: ENGINEERED
      cells: |
        .3.
        .1.
        1@1
        222
    engineered-08-5:
      shape: ENGINEERED
      cells: |
        2.2
        1@1
        213
    engineered-08-6:
      shape: ENGINEERED
      cells: |
        .12.
        1@12
        2..3
    engineered-08-7:
      shape: ENGINEERED
      cells: |
        .12.
        .@1.
        2123
    engineered-08-8:
      shape: ENGINEERED
      cells: |
        ..12..
        21@123

    # Size 3
    engineered-10-1:
      shape: ENGINEERED
      cells: |
        2123
        .@1.
        2133
    engineered-10-2:
      shape: ENGINEERED
      cells: |
        21@13
        32123
    engineered-10-3:
      shape: ENGINEERED
      cells: |
        ..12..
        31@133
        ..22..
    engineered-10-4:
      shape: ENGINEERED
      cells: |
        21@123
        21..33
    engineered-10-5:
      shape: ENGINEERED
      cells: |
        .212.
        21@13
        3...3
    engineered-10-6:
      shape: ENGINEERED
      cells: |
        2123
        1@13
        .23.
    engineered-10-7:
      shape: ENGINEERED
      cells: |
        21@13
        .212.
        ..3..
        ..3..
    engineered-10-8:
      shape: ENGINEERED
      cells: |
        .23.
        .12.
        1@13
        2..3

    # Size 4
    engineered-12-1:
      shape: ENGINEERED
      cells: |
        23
        11
        @1
        12
        33
        44
    engineered-12-2:
      shape: ENGINEERED
      cells: |
        ..1..
        31@13
        42124
        ..3..
    engineered-12-3:
      shape: ENGINEERED
      cells: |
        .12.
        1@13
        2134
        .34.
    engineered-12-4:
      shape: ENGINEERED
      cells: |
        2124
        1@13
        3134
    engineered-12-5:
      shape: ENGINEERED
      cells: |
        1..3
        1@13
        2123
        4..4
    engineered-12-6:
      shape: ENGINEERED
      cells: |
        .12.
        1@13
        .12.
        3344
    engineered-12-7:
      shape: ENGINEERED
      cells: |
        42124
        .1@1.
        .313.
        ..3..
    engineered-12-8:
      shape: ENGINEERED
      cells: |
        ..12..
        31@134
        .2134.

    # Size 5
    engineered-14-1:
      shape: ENGINEERED
      cells: |
        3.12.4
        21@134
        4.12.4
    engineered-14-2:
      shape: ENGINEERED
      cells: |
        .34.
        1124
        .@1.
        2124
        .34.
    engineered-14-3:
      shape: ENGINEERED
      cells: |
        .2124.
        31@144
        .2134.
    engineered-14-4:
      shape: ENGINEERED
      cells: |
        3234
        .11.
        .@1.
        .12.
        4244
    engineered-14-5:
      shape: ENGINEERED
      cells: |
        11234
        1@.44
        21234
    engineered-14-6:
      shape: ENGINEERED
      cells: |
        ..2..
        ..1..
        31@13
        42124
        ..4..
        ..4..
    engineered-14-7:
      shape: ENGINEERED
      cells: |
        21..34
        21@124
        31..44
    engineered-14-8:
      shape: ENGINEERED
      cells: |
        311234
        ..@1..
        421244

    # Size 6
    engineered-16-1:
      shape: ENGINEERED
      cells: |
        .4.
        .3.
        112
        1@1
        212
        334
        .4.
        .5.
    engineered-16-2:
      shape: ENGINEERED
      cells: |
        3234
        .11.
        1@12
        .12.
        4345
    engineered-16-3:
      shape: ENGINEERED
      cells: |
        ..11..
        21@134
        321245
        ..34..
    engineered-16-4:
      shape: ENGINEERED
      cells: |
        34
        22
        11
        @1
        11
        23
        34
        45
    engineered-16-5:
      shape: ENGINEERED
      cells: |
        1123
        1@13
        2124
        4345
    engineered-16-6:
      shape: ENGINEERED
      cells: |
        .112.
        31@13
        42124
        .435.
    engineered-16-7:
      shape: ENGINEERED
      cells: |
        31123
        .1@1.
        .212.
        44345
    engineered-16-8:
      shape: ENGINEERED
      cells: |
        .1..3.
        21@124
        311235
        .4..4.

    # Size 7
    engineered-18-1:
      shape: ENGINEERED
      cells: |
        4..5
        2..3
        1112
        .@1.
        1123
        3..4
        4..5
    engineered-18-2:
      shape: ENGINEERED
      cells: |
        .45.
        .23.
        1113
        .@1.
        1123
        .24.
        .45.
    engineered-18-3:
      shape: ENGINEERED
      cells: |
        3235
        1113
        .@1.
        1124
        4245
    engineered-18-4:
      shape: ENGINEERED
      cells: |
        311135
        21@134
        421245
    engineered-18-5:
      shape: ENGINEERED
      cells: |
        ..2..
        31113
        .1@1.
        .212.
        54345
        ..4..
    engineered-18-6:
      shape: ENGINEERED
      cells: |
        .3235.
        ..11..
        21@124
        ..11..
        .4345.
    engineered-18-7:
      shape: ENGINEERED
      cells: |
        ..2..
        .111.
        31@13
        42124
        .435.
        ..5..
    engineered-18-8:
      shape: ENGINEERED
      cells: |
        .35.
        2124
        .11.
        .@1.
        .11.
        3234
        .45.

    # Size 8
    engineered-20-1:
      shape: ENGINEERED
      cells: |
        .2....4.
        31....35
        211@1124
        31....45
        .2....5.
    engineered-20-2:
      shape: ENGINEERED
      cells: |
        .1113.
        21@125
        321245
        .4345.
    engineered-20-3:
      shape: ENGINEERED
      cells: |
        321234
        ..11..
        ..@1..
        ..11..
        ..22..
        543455
    engineered-20-4:
      shape: ENGINEERED
      cells: |
        .3.3.
        .111.
        21@12
        42124
        .435.
        .5.5.
    engineered-20-5:
      shape: ENGINEERED
      cells: |
        .2..3.
        211124
        ..@1..
        ..11..
        432345
        .5..5.
    engineered-20-6:
      shape: ENGINEERED
      cells: |
        3.11.5
        21@124
        311235
        4.24.5
    engineered-20-7:
      shape: ENGINEERED
      cells: |
        .44.
        .23.
        .11.
        1@12
        1123
        .23.
        .45.
        .55.
    engineered-20-8:
      shape: ENGINEERED
      cells: |
        .34.
        .22.
        1112
        .@1.
        .11.
        3234
        .45.
        .55.

    # Size 9
    engineered-22-1:
      shape: ENGINEERED
      cells: |
        4245
        2123
        .11.
        .@1.
        .11.
        2123
        4355
    engineered-22-2:
      shape: ENGINEERED
      cells: |
        ..2..
        31113
        21@12
        31124
        54245
        ..5..
    engineered-22-3:
      shape: ENGINEERED
      cells: |
        .21.12.
        421@124
        5211135
        .43.35.
    engineered-22-4:
      shape: ENGINEERED
      cells: |
        31..35
        21..24
        11@113
        21..25
        42..45
    engineered-22-5:
      shape: ENGINEERED
      cells: |
        .12.
        1112
        1@12
        1..2
        2343
        3454
        .55.
    engineered-22-6:
      shape: ENGINEERED
      cells: |
        4....5
        211124
        21@123
        311235
        4....5
    engineered-22-7:
      shape: ENGINEERED
      cells: |
        ..24..
        321235
        ..11..
        ..@1..
        ..11..
        421245
        ..35..
    engineered-22-8:
      shape: ENGINEERED
      cells: |
        .323.
        .111.
        21@12
        31124
        .424.
        .555.

    # Size 10
    engineered-24-1:
      shape: ENGINEERED
      cells: |
        .12.
        1112
        1@11
        1..2
        2..2
        3343
        4454
        .55.
    engineered-24-2:
      shape: ENGINEERED
      cells: |
        .2343.
        .1..2.
        11@113
        211124
        .2..4.
        .4555.
    engineered-24-3:
      shape: ENGINEERED
      cells: |
        .44.
        .22.
        1112
        1@12
        1113
        3234
        .45.
        .55.
    engineered-24-4:
      shape: ENGINEERED
      cells: |
        211125
        21@124
        311135
        432445
    engineered-24-5:
      shape: ENGINEERED
      cells: |
        ..1..3..
        411..245
        211@1135
        421..245
        ..2..3..
    engineered-24-6:
      shape: ENGINEERED
      cells: |
        ..4..
        .223.
        .111.
        21@12
        31113
        .424.
        .545.
        ..5..
    engineered-24-7:
      shape: ENGINEERED
      cells: |
        4..4
        2..3
        1112
        1@12
        1112
        3234
        4..5
        5..5
    engineered-24-8:
      shape: ENGINEERED
      cells: |
        4211125
        .21@12.
        .31113.
        5432445
