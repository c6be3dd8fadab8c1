given:
  core: here
  facts: {fertility: 50}
  neighbours:
    field: {knowledge: Scouted}
    fog: {knowledge: Sighted}
    town: {knowledge: Scouted}
    bay: {kind: water-coast, knowledge: Scouted}
    moor: {beyond: field, knowledge: Scouted}
  features:
    wheat: {template: Wheat, in: field}
    iron: {template: Iron, data: {amount: 6}}
    silk: {template: Silk, in: moor}
    tree: {template: ElderTree, in: fog}
    elk: {template: Elk, in: fog}
    city: {template: MinorState, in: town}

scenarios:
  Land is explored, claimed and improved, in that order:
    steps:
      - {attempt: Claim, in: fog, refused: unexplored}
      - {attempt: Explore, in: fog, expect: {activities: Claim}}
      - {attempt: Improve on wheat, in: field, refused: not-yours}
      - {attempt: Claim, in: field, expect: {owner: player, holdings: {gold: 8, renown: 1}}}
      - {attempt: Improve on wheat, in: field, refused: lacks}
      - {grant: {gold: 7}}
      - {attempt: Improve on wheat, in: field, expect: {holdings: {gold: 0, renown: 5}, channels: {Yield: 4}}}

  A realm grows at its border, and where its people are:
    steps:
      - {travel: field}
      - {attempt: Claim, in: moor, refused: no-border}
      - {attempt: Claim, in: field}
      - {grant: {gold: 50}, in: moor, expect: {activities: Claim, offered: Improve on silk}}
      - {travel: here}
      - {attempt: Claim, in: moor, refused: too-far}

  Water and minor states cannot be claimed:
    steps:
      - {in: bay, deny: {offered: Claim}}
      - {in: town, deny: {offered: Claim}}

  Water and far land can be explored:
    given: {neighbours: {bay: {knowledge: Sighted}, moor: {knowledge: Sighted}}}
    steps:
      - {attempt: Explore, in: bay, expect: {knowledge: Scouted}}
      - {travel: field}
      - {attempt: Explore, in: moor, expect: {knowledge: Scouted}}

  Resources are improved, and wonders charted:
    steps:
      - in: fog
        expect: {offered: [Improve on elk, Chart on tree]}
        deny: {offered: [Improve on tree, Chart on elk]}

  A large deposit pays by its amount:
    steps:
      - {attempt: Improve on iron, expect: {channels: {Yield: 8}}}
      - {pass: 7, expect: {holdings: {gold: 13}}}

  Only the first to chart a wonder gains by it:
    given: {rivals: {rival: {at: here}}}
    steps:
      - {attempt: Chart on tree, in: fog, expect: {holdings: {renown: 10}}}
      - {as: rival, in: fog, deny: {activities: Chart on tree}}

  Nobody takes a rival's land:
    given: {rivals: {rival: {at: field, core: field}}}
    steps:
      - {attempt: Claim, in: field, refused: foreign-land}
      - {attempt: Improve on wheat, in: field, refused: not-yours}

  Renown wins:
    steps:
      - {grant: {renown: 99}}
      - {attempt: Claim, in: field, expect: {ending: GoldenAge}}

  Time runs out:
    steps:
      - {pass: 299, deny: {ending: Forgotten}}
      - {pass: 1, expect: {ending: Forgotten}}
