# @ is the core, a digit is the level that reveals a plot, and - and | are links. See docs/citadel.md.
citadel:
  templates:
    # Size 1
    compact-06-1:
      shape: COMPACT
      cells: |
        1@1
        212
    compact-06-2:
      shape: COMPACT
      cells: |
        21.
        1@.
        .12
    compact-06-3:
      shape: COMPACT
      cells: |
        1@1
        .12
        ..2
    compact-06-4:
      shape: COMPACT
      cells: |
        .1.
        1@1
        .22
    compact-06-5:
      shape: COMPACT
      cells: |
        .1.
        1@.
        212
    compact-06-6:
      shape: COMPACT
      cells: |
        1@12
        .12.
    compact-06-7:
      shape: COMPACT
      cells: |
        1@1.
        .122
    compact-06-8:
      shape: COMPACT
      cells: |
        ..12
        21@1

    # Size 2
    compact-07-1:
      shape: COMPACT
      cells: |
        21.
        1@.
        212
    compact-07-2:
      shape: COMPACT
      cells: |
        .12
        1@1
        22.
    compact-07-3:
      shape: COMPACT
      cells: |
        .1.
        1@1
        222
    compact-07-4:
      shape: COMPACT
      cells: |
        .1..
        1@12
        .22.
    compact-07-5:
      shape: COMPACT
      cells: |
        21@1
        .212
    compact-07-6:
      shape: COMPACT
      cells: |
        21..
        .@12
        .12.
    compact-07-7:
      shape: COMPACT
      cells: |
        221.
        ..@1
        ..12
    compact-07-8:
      shape: COMPACT
      cells: |
        .122
        1@1.
        2...

    # Size 3
    compact-09-1:
      shape: COMPACT
      cells: |
        212
        1@1
        323
    compact-09-2:
      shape: COMPACT
      cells: |
        ..1.
        31@1
        3222
    compact-09-3:
      shape: COMPACT
      cells: |
        .212
        .1@1
        332.
    compact-09-4:
      shape: COMPACT
      cells: |
        321.
        31@1
        ..22
    compact-09-5:
      shape: COMPACT
      cells: |
        .21.
        31@1
        .223
    compact-09-6:
      shape: COMPACT
      cells: |
        2123
        1@1.
        .23.
    compact-09-7:
      shape: COMPACT
      cells: |
        3212
        .1@1
        ..23
    compact-09-8:
      shape: COMPACT
      cells: |
        212.
        1@13
        32..

    # Size 4
    compact-10-1:
      shape: COMPACT
      cells: |
        212.
        1@1.
        3233
    compact-10-2:
      shape: COMPACT
      cells: |
        .212
        31@1
        .323
    compact-10-3:
      shape: COMPACT
      cells: |
        .12.
        1@13
        2233
    compact-10-4:
      shape: COMPACT
      cells: |
        212.
        1@13
        .233
    compact-10-5:
      shape: COMPACT
      cells: |
        3212
        31@1
        ..23
    compact-10-6:
      shape: COMPACT
      cells: |
        ..12
        31@1
        .223
        ..3.
    compact-10-7:
      shape: COMPACT
      cells: |
        .123
        1@1.
        223.
        3...
    compact-10-8:
      shape: COMPACT
      cells: |
        .21.
        31@1
        .223
        ..3.

    # Size 5
    compact-12-1:
      shape: COMPACT
      cells: |
        2124
        1@13
        3134
    compact-12-2:
      shape: COMPACT
      cells: |
        .12.
        1@13
        2134
        43..
    compact-12-3:
      shape: COMPACT
      cells: |
        4212
        31@1
        .313
        ..4.
    compact-12-4:
      shape: COMPACT
      cells: |
        .212
        .1@1
        .313
        443.
    compact-12-5:
      shape: COMPACT
      cells: |
        ..4.
        2124
        1@13
        313.
    compact-12-6:
      shape: COMPACT
      cells: |
        .43.
        .212
        41@1
        .313
    compact-12-7:
      shape: COMPACT
      cells: |
        21..
        1@13
        2134
        43..
    compact-12-8:
      shape: COMPACT
      cells: |
        421.
        31@1
        .213
        ..34

    # Size 6
    compact-14-1:
      shape: COMPACT
      cells: |
        .212
        31@1
        4213
        .444
    compact-14-2:
      shape: COMPACT
      cells: |
        .124
        1@13
        2124
        434.
    compact-14-3:
      shape: COMPACT
      cells: |
        4212
        31@1
        .213
        .444
    compact-14-4:
      shape: COMPACT
      cells: |
        .212.
        31@14
        .2134
        .44..
    compact-14-5:
      shape: COMPACT
      cells: |
        ..12.
        31@13
        .2124
        ..444
    compact-14-6:
      shape: COMPACT
      cells: |
        42124
        31@14
        .2134
    compact-14-7:
      shape: COMPACT
      cells: |
        ..34.
        ..124
        31@14
        .2124
    compact-14-8:
      shape: COMPACT
      cells: |
        ..34.
        4212.
        31@14
        ..124

    # Size 7
    compact-15-1:
      shape: COMPACT
      cells: |
        1124
        1@13
        2124
        434.
    compact-15-2:
      shape: COMPACT
      cells: |
        .1124
        31@13
        4212.
        ..44.
    compact-15-3:
      shape: COMPACT
      cells: |
        .434.
        .112.
        31@14
        4212.
    compact-15-4:
      shape: COMPACT
      cells: |
        .1124
        31@13
        42124
        .4...
    compact-15-5:
      shape: COMPACT
      cells: |
        443..
        4112.
        31@14
        .212.
    compact-15-6:
      shape: COMPACT
      cells: |
        ..34.
        4112.
        31@14
        4212.
    compact-15-7:
      shape: COMPACT
      cells: |
        41124
        31@13
        .212.
        ..44.
    compact-15-8:
      shape: COMPACT
      cells: |
        4112.
        31@13
        4212.
        .44..

    # Size 8
    compact-17-1:
      shape: COMPACT
      cells: |
        .424.
        41125
        31@13
        5212.
    compact-17-2:
      shape: COMPACT
      cells: |
        .1124
        21@13
        42124
        ..355
    compact-17-3:
      shape: COMPACT
      cells: |
        .424.
        4112.
        31@13
        52125
    compact-17-4:
      shape: COMPACT
      cells: |
        .4245
        .1124
        31@13
        .2125
    compact-17-5:
      shape: COMPACT
      cells: |
        4112.
        21@13
        42124
        ..355
    compact-17-6:
      shape: COMPACT
      cells: |
        .42..
        41124
        31@13
        52125
    compact-17-7:
      shape: COMPACT
      cells: |
        4112.
        21@13
        .2124
        .4355
    compact-17-8:
      shape: COMPACT
      cells: |
        41124
        21@13
        .2124
        ..355

    # Size 9
    compact-19-1:
      shape: COMPACT
      cells: |
        .3235
        41114
        21@13
        42125
    compact-19-2:
      shape: COMPACT
      cells: |
        .323.
        .1114
        .1@12
        42124
        553..
    compact-19-3:
      shape: COMPACT
      cells: |
        ..23.
        4111.
        21@13
        42124
        553..
    compact-19-4:
      shape: COMPACT
      cells: |
        ..5..
        .323.
        41114
        21@13
        42125
    compact-19-5:
      shape: COMPACT
      cells: |
        31113
        21@12
        42124
        .43..
        .55..
    compact-19-6:
      shape: COMPACT
      cells: |
        53...
        3111.
        21@12
        .2124
        .4345
    compact-19-7:
      shape: COMPACT
      cells: |
        31113
        21@12
        .2124
        .434.
        ..55.
    compact-19-8:
      shape: COMPACT
      cells: |
        .323.
        41114
        21@13
        42125
        .5...

    # Size 10
    compact-20-1:
      shape: COMPACT
      cells: |
        31113
        21@12
        42124
        54355
    compact-20-2:
      shape: COMPACT
      cells: |
        ..235
        31114
        21@13
        42124
        ...55
    compact-20-3:
      shape: COMPACT
      cells: |
        5324.
        41114
        21@13
        .212.
        .535.
    compact-20-4:
      shape: COMPACT
      cells: |
        .3245
        .1114
        21@13
        42125
        .53..
    compact-20-5:
      shape: COMPACT
      cells: |
        .324.
        4111.
        21@13
        42125
        .535.
    compact-20-6:
      shape: COMPACT
      cells: |
        .3235
        41114
        21@1.
        4212.
        .535.
    compact-20-7:
      shape: COMPACT
      cells: |
        .3...
        31114
        21@12
        42124
        .5355
    compact-20-8:
      shape: COMPACT
      cells: |
        .3235
        41114
        21@13
        42125
        ...5.
