# @ is the core, a digit is the level that reveals a plot, and - and | are links. See docs/citadel.md.
citadel:
  templates:
    # Size 1
    linear-07-1:
      shape: LINEAR
      cells: |
        211@12
        .....2
    linear-07-2:
      shape: LINEAR
      cells: |
        2...2
        11@12
    linear-07-3:
      shape: LINEAR
      cells: |
        211@122
    linear-07-4:
      shape: LINEAR
      cells: |
        ...1..
        221@12
    linear-07-5:
      shape: LINEAR
      cells: |
        ....1.
        221@12
    linear-07-6:
      shape: LINEAR
      cells: |
        ....12
        221@1.
    linear-07-7:
      shape: LINEAR
      cells: |
        211...
        ..@122
    linear-07-8:
      shape: LINEAR
      cells: |
        .1.22
        21@1.

    # Size 2
    linear-09-1:
      shape: LINEAR
      cells: |
        ..1..23
        321@12.
    linear-09-2:
      shape: LINEAR
      cells: |
        3211@122
        .......3
    linear-09-3:
      shape: LINEAR
      cells: |
        221@..3
        ...1123
    linear-09-4:
      shape: LINEAR
      cells: |
        321...3
        ..1@122
    linear-09-5:
      shape: LINEAR
      cells: |
        3221@1..
        .....123
    linear-09-6:
      shape: LINEAR
      cells: |
        3211@1223
    linear-09-7:
      shape: LINEAR
      cells: |
        ...1....
        221@1233
    linear-09-8:
      shape: LINEAR
      cells: |
        ....1123
        3221@...

    # Size 3
    linear-11-1:
      shape: LINEAR
      cells: |
        43221@1233
        ......1...
    linear-11-2:
      shape: LINEAR
      cells: |
        4321.2...
        ...1@1233
    linear-11-3:
      shape: LINEAR
      cells: |
        221@..334
        ...1123..
    linear-11-4:
      shape: LINEAR
      cells: |
        33211@12234
    linear-11-5:
      shape: LINEAR
      cells: |
        .....11233
        43221@....
    linear-11-6:
      shape: LINEAR
      cells: |
        43211@1223
        .........3
    linear-11-7:
      shape: LINEAR
      cells: |
        3211@12234
        .3........
    linear-11-8:
      shape: LINEAR
      cells: |
        ...1@12234
        3321......

    # Size 4
    linear-13-1:
      shape: LINEAR
      cells: |
        ......2...
        ..3.@11244
        43211.....
    linear-13-2:
      shape: LINEAR
      cells: |
        ....1@112344
        43221.......
    linear-13-3:
      shape: LINEAR
      cells: |
        42211....
        4...@..3.
        ....11234
    linear-13-4:
      shape: LINEAR
      cells: |
        44211@12..
        ....1..234
        .......3..
    linear-13-5:
      shape: LINEAR
      cells: |
        443211@.....
        ......112234
    linear-13-6:
      shape: LINEAR
      cells: |
        .....112...
        43211@.2344
    linear-13-7:
      shape: LINEAR
      cells: |
        2211.....
        3..@...44
        ...11234.
    linear-13-8:
      shape: LINEAR
      cells: |
        3211....
        .3.@...4
        ..112244

    # Size 5
    linear-15-1:
      shape: LINEAR
      cells: |
        43211@11...
        4...1..2...
        .......2344
    linear-15-2:
      shape: LINEAR
      cells: |
        443........
        ..2..111...
        ..211@.2344
    linear-15-3:
      shape: LINEAR
      cells: |
        4443211@1..4
        ........1123
        ........2...
    linear-15-4:
      shape: LINEAR
      cells: |
        4..1...22344
        43211@11....
    linear-15-5:
      shape: LINEAR
      cells: |
        .........234
        .....1@112.4
        443211......
    linear-15-6:
      shape: LINEAR
      cells: |
        ...2111....
        4443..@.234
        ......112..
    linear-15-7:
      shape: LINEAR
      cells: |
        .....1123.
        .....1.3..
        42211@.444
    linear-15-8:
      shape: LINEAR
      cells: |
        .4..1@112234
        43211......4

    # Size 6
    linear-18-1:
      shape: LINEAR
      cells: |
        ....22111.....
        44443...@....4
        ........111233
    linear-18-2:
      shape: LINEAR
      cells: |
        432.1....3444
        ..111@1123...
        ..2......4...
    linear-18-3:
      shape: LINEAR
      cells: |
        4332111@1......
        4.......1122...
        ...........3444
    linear-18-4:
      shape: LINEAR
      cells: |
        ...............4
        ............2344
        44332111@1112...
    linear-18-5:
      shape: LINEAR
      cells: |
        4322111@11123444
        ..3............4
    linear-18-6:
      shape: LINEAR
      cells: |
        ...2111...4
        4443..@.2.4
        ...3..11123
    linear-18-7:
      shape: LINEAR
      cells: |
        432211@11234444
        ..3.1...1......
    linear-18-8:
      shape: LINEAR
      cells: |
        4432...1.....
        ...211@11...4
        ......1.23344

    # Size 7
    linear-20-1:
      shape: LINEAR
      cells: |
        .....111@1112234..
        443322.........444
    linear-20-2:
      shape: LINEAR
      cells: |
        ....322111.......
        44443....@1112...
        .............2344
    linear-20-3:
      shape: LINEAR
      cells: |
        ....2111@1112334
        44432.......2..4
        ...............4
    linear-20-4:
      shape: LINEAR
      cells: |
        ....211111....
        44332..@.1..44
        .4.......2234.
    linear-20-5:
      shape: LINEAR
      cells: |
        443...1.......4
        ..2211@11233444
        ...2.1.........
    linear-20-6:
      shape: LINEAR
      cells: |
        ...........12234
        4444332..@11...4
        ......2111......
    linear-20-7:
      shape: LINEAR
      cells: |
        .........1..4
        .4...11@112.4
        443322.1..234
    linear-20-8:
      shape: LINEAR
      cells: |
        44322......444
        ..4.1.@....3..
        ....11111223..

    # Size 8
    linear-22-1:
      shape: LINEAR
      cells: |
        4444322111......
        .....3...@..2.44
        ........1111223.
    linear-22-2:
      shape: LINEAR
      cells: |
        4443......222344
        4..322..@.1.....
        .....111111.....
    linear-22-3:
      shape: LINEAR
      cells: |
        ...111@11122344444
        4321..............
        ...223............
    linear-22-4:
      shape: LINEAR
      cells: |
        .................4
        ..........1..2...4
        4443322111@1112234
    linear-22-5:
      shape: LINEAR
      cells: |
        44432.....1.....
        ....2..@1112...4
        ....2111...23344
    linear-22-6:
      shape: LINEAR
      cells: |
        .....2111@111.....
        444322......1223.4
        ...............344
    linear-22-7:
      shape: LINEAR
      cells: |
        4443222....1.233.
        ......111@1112.4.
        ...............44
    linear-22-8:
      shape: LINEAR
      cells: |
        444322111@1112...
        ....3.......1...4
        ............22344

    # Size 9
    linear-24-1:
      shape: LINEAR
      cells: |
        .....221111.....
        ..4432...@...344
        444......1...3..
        .........11122..
    linear-24-2:
      shape: LINEAR
      cells: |
        ..........1112...
        4444......1..2...
        ...4......@..2344
        ...33221111......
    linear-24-3:
      shape: LINEAR
      cells: |
        ............222..
        ..33221.....1.3..
        444...111@111.4..
        ..............444
    linear-24-4:
      shape: LINEAR
      cells: |
        444...........4.
        ..3..........444
        ..321111@1.2.3..
        ...2.....11122..
    linear-24-5:
      shape: LINEAR
      cells: |
        ..........11122.4.
        ..........1...3344
        ..43222111@.......
        444.......1.......
    linear-24-6:
      shape: LINEAR
      cells: |
        ....1..11122......
        ...2111@...2344444
        4332.1.......4....
    linear-24-7:
      shape: LINEAR
      cells: |
        .........1..2....
        ...22111@11122344
        4..3......1.....4
        4443.............
    linear-24-8:
      shape: LINEAR
      cells: |
        .........2......
        ......11112.....
        4322..@...33444.
        ...21111....4.44

    # Size 10
    linear-26-1:
      shape: LINEAR
      cells: |
        .....211111.......
        ....32....@1111...
        .....3........2.4.
        444443........2234
    linear-26-2:
      shape: LINEAR
      cells: |
        ..4.....111.22233
        444433211.@..2..4
        ....4.....1111...
    linear-26-3:
      shape: LINEAR
      cells: |
        44433.1111.....
        .4..2..@.1..4..
        ....2..1.223344
        ....2111.......
    linear-26-4:
      shape: LINEAR
      cells: |
        .......1.......44
        33222..1.......4.
        ....111@.......4.
        .....1.1112233444
    linear-26-5:
      shape: LINEAR
      cells: |
        ....2111@11122334
        .....1..1.......4
        .....2..1......44
        444332...........
    linear-26-6:
      shape: LINEAR
      cells: |
        44444332...11223
        .......2.@11..2.
        .......1.1....3.
        .......111....44
    linear-26-7:
      shape: LINEAR
      cells: |
        ....3.1111....
        444322.@.1....
        ...4.2.1.2..44
        .....111.2334.
    linear-26-8:
      shape: LINEAR
      cells: |
        ..4..21111.......
        4444.2...@11.....
        ...332.....1..3.4
        ...........112234
