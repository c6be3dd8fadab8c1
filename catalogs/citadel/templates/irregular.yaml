# @ is the core, a digit is the level that reveals a plot, and - and | are links. See docs/citadel.md.
citadel:
  templates:
    # Size 1
    irregular-07-1:
      shape: IRREGULAR
      cells: |
        22.
        .2.
        .|.
        .@1
        .11
    irregular-07-2:
      shape: IRREGULAR
      cells: |
        2..@1
        22-11
    irregular-07-3:
      shape: IRREGULAR
      cells: |
        @1...
        11-22
        ...2.
    irregular-07-4:
      shape: IRREGULAR
      cells: |
        @1.
        11.
        |..
        222
    irregular-07-5:
      shape: IRREGULAR
      cells: |
        @1
        11
        |.
        2.
        2.
        2.
    irregular-07-6:
      shape: IRREGULAR
      cells: |
        2.
        22
        |.
        @1
        11
    irregular-07-7:
      shape: IRREGULAR
      cells: |
        ...@1
        .2-11
        22...
    irregular-07-8:
      shape: IRREGULAR
      cells: |
        ..@1
        ..11
        ..|.
        222.

    # Size 2
    irregular-09-1:
      shape: IRREGULAR
      cells: |
        .@1.
        .11.
        .|..
        2223
        ..3.
    irregular-09-2:
      shape: IRREGULAR
      cells: |
        @1
        11
        .|
        22
        32
        .3
    irregular-09-3:
      shape: IRREGULAR
      cells: |
        @1.2..
        11-233
        ...2..
    irregular-09-4:
      shape: IRREGULAR
      cells: |
        .2.@1
        32-11
        32...
    irregular-09-5:
      shape: IRREGULAR
      cells: |
        ...3
        3222
        ..|.
        .@1.
        .11.
    irregular-09-6:
      shape: IRREGULAR
      cells: |
        3...
        3...
        2...
        2-@1
        2.11
    irregular-09-7:
      shape: IRREGULAR
      cells: |
        .@1..
        .11..
        ..|..
        32223
    irregular-09-8:
      shape: IRREGULAR
      cells: |
        @1.
        11.
        .|.
        222
        33.

    # Size 3
    irregular-12-1:
      shape: IRREGULAR
      cells: |
        ..4
        .34
        .33
        .|.
        112
        1@.
        21.
    irregular-12-2:
      shape: IRREGULAR
      cells: |
        44...
        .3.33
        .|.|.
        .1@12
        .112.
    irregular-12-3:
      shape: IRREGULAR
      cells: |
        3..4.
        3..34
        |..|.
        1@12.
        112..
    irregular-12-4:
      shape: IRREGULAR
      cells: |
        4..1.
        4.1@1
        3.21.
        |.|..
        332..
    irregular-12-5:
      shape: IRREGULAR
      cells: |
        ....234
        1@1-234
        .11..3.
    irregular-12-6:
      shape: IRREGULAR
      cells: |
        .3....
        322-11
        43..@1
        .4..1.
    irregular-12-7:
      shape: IRREGULAR
      cells: |
        .....2.
        4..1-23
        3.1@...
        3-11...
        4......
    irregular-12-8:
      shape: IRREGULAR
      cells: |
        ....11
        .3..@1
        432-1.
        .32...
        ..4...

    # Size 4
    irregular-14-1:
      shape: IRREGULAR
      cells: |
        .1..3.
        1@-224
        11.2.4
        ...344
    irregular-14-2:
      shape: IRREGULAR
      cells: |
        ..4..11
        4.2..@1
        432-21.
        .43....
    irregular-14-3:
      shape: IRREGULAR
      cells: |
        .44
        44.
        323
        .|.
        .1.
        1@1
        212
    irregular-14-4:
      shape: IRREGULAR
      cells: |
        ....234
        ....|..
        ....1..
        .4.1@1.
        43-212.
        4......
    irregular-14-5:
      shape: IRREGULAR
      cells: |
        1@1..
        112..
        ..|..
        .223.
        ..344
        ...4.
        ...4.
    irregular-14-6:
      shape: IRREGULAR
      cells: |
        ...1.
        ..1@1
        ..21.
        ...|.
        .3223
        444..
        .4...
    irregular-14-7:
      shape: IRREGULAR
      cells: |
        .2.....
        .11..3.
        1@12-24
        .....34
        .....44
    irregular-14-8:
      shape: IRREGULAR
      cells: |
        4....
        44...
        43...
        32...
        .|.11
        .21@1
        .2...

    # Size 5
    irregular-16-1:
      shape: IRREGULAR
      cells: |
        ..4.....
        ..3.....
        ..23....
        ..|.....
        ..1.....
        .1@1-345
        2112..4.
    irregular-16-2:
      shape: IRREGULAR
      cells: |
        5444-333.
        ......|..
        .....211.
        ......1@1
        ......1.2
        ........2
    irregular-16-3:
      shape: IRREGULAR
      cells: |
        ....3.....
        4...2.2...
        43-32-11..
        4.....1@11
        5.........
    irregular-16-4:
      shape: IRREGULAR
      cells: |
        .3.2...4.
        .2-11-345
        43.@1....
        ...112...
    irregular-16-5:
      shape: IRREGULAR
      cells: |
        .2.......
        11.......
        1@1-22...
        1....3...
        .....3-34
        .......4.
        .......4.
        .......5.
    irregular-16-6:
      shape: IRREGULAR
      cells: |
        .3.....4.
        43-112-35
        ...1@1.4.
        ..221....
    irregular-16-7:
      shape: IRREGULAR
      cells: |
        ....11
        43.1@1
        .2-212
        .3...|
        ....43
        ....54
    irregular-16-8:
      shape: IRREGULAR
      cells: |
        3.....
        323...
        .|....
        1@12..
        1112..
        ...|..
        ...445
        ...4..

    # Size 6
    irregular-18-1:
      shape: IRREGULAR
      cells: |
        .....5
        .4...5
        333.44
        ..|.|.
        .1112.
        ..@1..
        .112..
        ...2..
    irregular-18-2:
      shape: IRREGULAR
      cells: |
        .1.....
        .112...
        .@11...
        .1.....
        .2.....
        .2.....
        .|.....
        333-445
        .4....5
    irregular-18-3:
      shape: IRREGULAR
      cells: |
        .....12.
        ...1@1..
        ...1112.
        ...2.|..
        ...|.334
        .5.3....
        54-4....
    irregular-18-4:
      shape: IRREGULAR
      cells: |
        45.....
        3......
        |.2....
        111....
        1@1-234
        .1.....
        .2-345.
    irregular-18-5:
      shape: IRREGULAR
      cells: |
        1......
        1@1.233
        .11-22.
        ..1.|..
        ....345
        ....445
    irregular-18-6:
      shape: IRREGULAR
      cells: |
        ...3.
        .4323
        ...|.
        ..11.
        ..@1.
        .11..
        .21..
        ..|..
        .424.
        55...
    irregular-18-7:
      shape: IRREGULAR
      cells: |
        ....5.
        ..2.4.
        .11.3.
        1@1-23
        .11...
        .|....
        .234..
        ..45..
    irregular-18-8:
      shape: IRREGULAR
      cells: |
        ........35
        .4...11-2.
        43-21@1...
        ...211....
        ...|......
        ...34.....
        ....5.....

    # Size 7
    irregular-21-1:
      shape: IRREGULAR
      cells: |
        55....
        .32...
        ..|.3.
        ..1-24
        111..4
        1@1...
        1.....
        2-234.
        ....5.
    irregular-21-2:
      shape: IRREGULAR
      cells: |
        .....5..
        .....545
        34....4.
        2..11-3.
        2-1@1...
        3.11122.
    irregular-21-3:
      shape: IRREGULAR
      cells: |
        5......
        55.....
        |...2..
        443-21.
        .....11
        ....1@1
        ....11.
        ....22.
        .....|.
        .....3.
        ....43.
    irregular-21-4:
      shape: IRREGULAR
      cells: |
        11..2..
        1@1-235
        111.2..
        .|..4..
        323....
        44.....
        .55....
    irregular-21-5:
      shape: IRREGULAR
      cells: |
        ..112-34
        .1@12..4
        21112...
        ....|...
        ...33...
        ....4...
        ....|...
        ....55..
        ....5...
    irregular-21-6:
      shape: IRREGULAR
      cells: |
        .....2...
        ....11...
        ...1@1.3.
        ...111-34
        55.22..34
        54-2.....
    irregular-21-7:
      shape: IRREGULAR
      cells: |
        ....55
        ....5.
        334-44
        .23...
        .|....
        .2....
        .1112.
        11@12.
        ...1..
    irregular-21-8:
      shape: IRREGULAR
      cells: |
        .1......
        1@1.....
        11......
        11-2..45
        ...22-34
        ...23.4.
        ...3..55

    # Size 8
    irregular-23-1:
      shape: IRREGULAR
      cells: |
        .....45..
        ..33.4455
        ...3.|...
        ...223...
        ....|....
        11112....
        11@11....
        ....2....
    irregular-23-2:
      shape: IRREGULAR
      cells: |
        .....3......
        ..4.33-2..1.
        554-43.11@11
        ..5....21112
        .........2..
    irregular-23-3:
      shape: IRREGULAR
      cells: |
        ........555
        ...2.44-4..
        ..12-3.....
        ..11.......
        11@12......
        .11.|......
        .2..33.....
        ....3......
    irregular-23-4:
      shape: IRREGULAR
      cells: |
        ....3..
        ...222.
        ....|..
        ...111.
        ...1@11
        32-1..1
        .3.....
        43.....
        .|.....
        .44....
        .55....
        ..5....
    irregular-23-5:
      shape: IRREGULAR
      cells: |
        ...5....
        4333....
        ..|.....
        ..1..545
        ..11..4.
        .1@11-3.
        211.2...
        2.2.....
    irregular-23-6:
      shape: IRREGULAR
      cells: |
        .....4....
        .....34...
        .....|....
        .....2....
        554-211...
        .5...1@112
        .....1112.
        .....|....
        ....333...
    irregular-23-7:
      shape: IRREGULAR
      cells: |
        .2......
        .22.....
        .111....
        21@1....
        .111....
        ...|....
        ..33....
        .433-445
        .....5..
        .....5..
    irregular-23-8:
      shape: IRREGULAR
      cells: |
        .2.....
        22.....
        111....
        1@1..45
        1112-45
        .|....5
        333....
        .34....

    # Size 9
    irregular-25-1:
      shape: IRREGULAR
      cells: |
        ..5.5.
        ..445.
        ...|..
        4..3..
        43.212
        33-111
        ...1@1
        ..211.
        ...22.
    irregular-25-2:
      shape: IRREGULAR
      cells: |
        ..3......
        ..2-2....
        ..3.1....
        .54.1....
        ....@1..5
        .2-111.34
        .2..11-24
        43.......
        5........
    irregular-25-3:
      shape: IRREGULAR
      cells: |
        ...5..
        ..54..
        ...445
        ...|..
        ...2..
        2111..
        .1@12.
        .1112.
        ..|...
        3323..
        .43...
    irregular-25-4:
      shape: IRREGULAR
      cells: |
        55......
        5432....
        ..22.1..
        ...|.11.
        ...1@1..
        ..2111..
        ....|...
        ....2334
        ....3...
        ....4...
        ....4...
    irregular-25-5:
      shape: IRREGULAR
      cells: |
        ..1......4.
        ..112.34-45
        11@.2-33.45
        211...3...5
        221........
    irregular-25-6:
      shape: IRREGULAR
      cells: |
        ..5....
        .45....
        .34.54.
        .3...34
        .2.223.
        .|.|...
        21112..
        ..@1...
        .111...
        ..1....
    irregular-25-7:
      shape: IRREGULAR
      cells: |
        ....1..
        .2211..
        ..11@1.
        .32.11.
        ..|.2..
        433.2..
        .54.|..
        ....345
        ....45.
    irregular-25-8:
      shape: IRREGULAR
      cells: |
        ....43...
        ....32.2.
        ....32-1.
        .....2.11
        5554...@1
        ..432-111
        ...4...1.

    # Size 10
    irregular-28-1:
      shape: IRREGULAR
      cells: |
        55.........
        554.3......
        .44-2......
        ....2-21...
        ..433.211..
        ...3..11@11
        ........11.
        .........22
    irregular-28-2:
      shape: IRREGULAR
      cells: |
        ...21....5.
        ...11.2.345
        ....@11-23.
        ..21112.3..
        ....1......
        .43-2......
        544........
        5..........
    irregular-28-3:
      shape: IRREGULAR
      cells: |
        ....3.....
        .11.2.....
        111-22.4..
        1@1.23-4..
        .1..33.455
        21.....45.
        2......5..
    irregular-28-4:
      shape: IRREGULAR
      cells: |
        543..111....
        432-2111....
        ..3.2.@1....
        ......112...
        .......2...5
        .......2-345
        .........45.
    irregular-28-5:
      shape: IRREGULAR
      cells: |
        ...11...
        ..111...
        ....@1..
        ....11..
        ....122.
        ......|.
        544.3222
        .44-3323
        .5......
        .5......
        .5......
    irregular-28-6:
      shape: IRREGULAR
      cells: |
        .......2
        .......1
        ....2111
        332..1@1
        .322-111
        .3.|...2
        ...4....
        .5444...
        ..55....
        ...5....
    irregular-28-7:
      shape: IRREGULAR
      cells: |
        11......
        .1......
        1@1.....
        111.....
        .122....
        .|......
        222.4555
        323-445.
        33..4...
    irregular-28-8:
      shape: IRREGULAR
      cells: |
        ....2...
        ....2...
        .54.111.
        .42.1@1.
        432-111.
        .....12.
        .....|..
        ....323.
        ....435.
        ......55
