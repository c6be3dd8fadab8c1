# A game for the tests' own pack, with one of each mechanism of play.
play:
  holdings:
    life: {name: Life, per: character, start: 50, max: 50}
    craft: {name: Craft, per: character, start: 10, max: 100}
    bread: {name: Bread, start: 10, max: 40, causes: [nature]}
    lore: {name: Lore, causes: [nature]}
    fame: {name: Fame, min: -20, max: 20}
    crown: {name: Crown, max: 1, causes: [nature]}
    season: {name: Season, per: world, max: 3}
    doom: {name: Doom, per: world, secret: true, max: 100000}
  causes: {nature: {description: What is there.}}
  channels:
    Crop: {name: Crop, base: "season == 3 ? 0 : moisture / 10", max: 12, scopes: [district]}
    Danger: {name: Danger, base: blight, knownAt: Surveyed}
  activityFamilies: {Work: {description: Work.}, Rest: {description: Rest.}}
  knowledge: {searchPower: 0, searchBonus: {Scouted: 15, Surveyed: 40}, groups: {ground: Scouted, story: Surveyed}, facts: {wood: Sighted, open: Sighted, ponds: Sighted}}
  travel:
    ticksPer100Km: 10 + 10 * (season == 3)
    ticksToCross: crossesRiver * (from.moisture + to.moisture) / 10 + edgeSlope / 10
  pressure: {pulseTicks: 10, resistance: haven / 100}
  signals: {battle: {values: [foe]}}
  endings:
    crowned: {name: Crowned, description: Take the crown., won: true, when: crown >= 1}
    fallen: {name: Fallen, won: false, when: life <= 0}
  triggers:
    ambush: {name: Ambush, onEntry: true, duringFamilies: [Rest], during: [Fence], from: hostile, unseen: true, spoils: true, effects: {gives: {life: "hinted ? -5 : -10"}}}
    fumes: {name: Fumes, duringFamilies: [Work], from: pressure, chance: risk / 40, effects: {gives: {life: -1}}}
    meals: {name: Meals, every: 100, effects: {gives: {bread: -1}}}
    hunger: {name: Hunger, every: 100, when: bread <= 0, effects: {gives: {life: -1}}}
    harvest: {name: Harvest, every: 50, per: land, effects: {gives: {bread: Crop / 5}}}
    seasons: {name: The season turns, every: 250, per: world, effects: {assigns: {season: "season == 3 ? 0 : season + 1"}}}
    doom: {name: Doom gathers, every: 70, per: world, effects: {gives: {doom: 1}}}
  activities:
    Scout: {name: Scout, family: Work, on: location, range: 1, effects: {knowledge: Scouted, sight: 1}}
    Survey: {name: Survey, family: Work, on: location, listedFrom: Scouted, effects: {knowledge: Surveyed}}
    Sleep: {name: Sleep, family: Rest, on: location, repeatsAfter: 0, ticks: 5, effects: {gives: {life: 10}}}
    Fence: {name: Fence, family: Work, on: location, effects: {knowledge: Secured}}
    Claim: {name: Claim, family: Work, on: location, listedFrom: Secured, effects: {control: Claimed}}
    Follow: {name: Follow, family: Work, on: clue, progress: 150 - discoveryDifficulty, effects: {discovery: Discovered}}
    Measure: {name: Measure, family: Work, on: every-feature, effects: {discovery: Surveyed}}
    Pick: {name: Pick, family: Work, repeatsAfter: 30, rewards: {bread: quality / 20}}
    Study: {name: Study, family: Work, shared: false, rewards: {lore: 1}}
    Fell: {name: Fell, family: Work, costs: {bread: 1 + Danger / 10}, progress: 2 * craft + quality / 10, trains: {craft: 5}, rewards: {lore: craft / 5}, effects: {handling: Depleted}}
    Challenge: {name: Challenge, family: Work, repeatsAfter: 0, effects: {signals: {battle: {foe: strength}}}}
    Fight: {name: Fight, family: Work, costs: {life: 45}, rewards: {bread: 5}, effects: {handling: Handled, gives: {fame: 3}}}
    Seal: {name: Seal, family: Work, effects: {handling: Handled}}
    ReadCairn: {name: Read it, family: Work}
    Found: {name: Found, family: Work}
    AskAtInn: {name: Ask, family: Work}
    DrinkDeep: {name: Drink, family: Work}
    TakeCrown: {name: Take the crown, family: Work, rewards: {crown: 1}}
  founding:
    steps: [{activity: ReadCairn, slot: rumour}, {activity: Found, slot: altar}]
  chains:
    crown:
      name: The lost crown
      steps:
        - {activity: AskAtInn, anyOf: [Inn]}
        - {activity: DrinkDeep, anyOf: [Spring], minHops: 2}
        - {activity: TakeCrown, anyOf: [Spring]}
  features:
    Grove:
      causes: [nature]
      labels: {Depleted: stumps}
      activities: {Pick: {}, Study: {}, Fell: {}}
      modifiers: {id: shade, add: {Crop: quality / 10}}
    Tannery: {causes: [nature], hostile: true, labels: {Hinted: a stench, Handled: empty vats}, activities: {Challenge: {}, Fight: {}}}
    Inn: {activities: {AskAtInn: {}}}
    Spring: {causes: [nature], activities: {DrinkDeep: {name: Drink from the spring}, TakeCrown: {}}}
    Cairn: {activities: {ReadCairn: {name: Read the cairn}}}
    Altar: {activities: {Found: {}}}
    Ash: {pressure: {spreads: {blight: 0.1}, reach: 0, escalatesTo: Rift, escalatesAfter: 400}}
    Rift: {labels: {Handled: scar}, activities: {Seal: {}}, pressure: {spreads: {blight: 0.5}, reach: 2, clues: [Ash, Tannery], clueEvery: 50}}
  blockers:
    not-present: Go there.
    too-soon: Wait.
    not-yours: It belongs to {subject}.
