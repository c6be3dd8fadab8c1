# Two factions in one valley.
given:
  rivals: {red: {}}

scenarios:
  What one faction takes is gone for all, but each studies and rests for itself:
    given:
      features: {shrine: {template: OldShrine, discovery: Surveyed}}
    steps:
      - finish: Study
      - finish: Rest
      - {as: red, finish: Rest}
      - {as: red, finish: Study, expect: {holdings: {history: 1}}}
      - {as: red, finish: Exploit, expect: {holdings: {relics: 2}}}
      - expect: {holdings: {relics: 0}}
        deny: {offered: Exploit}

  Land that is lost in war can no longer be worked:
    given: {claimed: yes}
    steps:
      - expect: {owner: player, activities: Forage}
      - {as: red, attempt: Forage, refused: foreign-land}
      - {as: red, edit: {effects: {control: Claimed}}, expect: {owner: red, activities: Forage}}
      - {attempt: Forage, refused: foreign-land}
