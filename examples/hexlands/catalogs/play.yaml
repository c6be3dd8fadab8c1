# Settle, explore, claim and improve, and reach 100 renown before turn 300. A tick is a turn.
play:
  holdings:
    gold: {name: Gold, start: 20}
    renown: {name: Renown}
    turn: {name: Turn, per: world, secret: true}

  endings:
    GoldenAge: {name: A golden age, description: Reach 100 renown., won: true, when: renown >= 100}
    Forgotten: {name: Forgotten, description: Turn 300 comes first., won: false, when: turn >= 300}

  channels:
    Yield: {name: Yield, description: The gold that the tile pays at each harvest., base: 1 + fertility / 50}
  triggers:
    Calendar: {name: The turn ends, every: 1, per: world, effects: {gives: {turn: 1}}}
    Harvest: {name: Harvest, every: 10, per: land, effects: {gives: {gold: Yield}}}

  knowledge:
    ladder: {Unknown: 0, Sighted: 10, Scouted: 20, Claimed: 30}
    start: Scouted
    surveyedAt: Scouted
    securedAt: Claimed   # so a realm grows only at its own border
    groups: {land: Sighted, place: Scouted}
    searchPower: 100     # nothing hides: whoever sights a tile sees what is on it
  travel:
    ticksPer100Km: 0
    ticksToCross: 1 + (relief >= 20) + crossesRiver

  founding:
    steps: {activity: Settle, slot: camp}
  features:
    Camp: {activities: {Settle: {}}}

  activityFamilies:
    Explore: {description: Learn the map.}
    Expand: {description: Take land.}
    Exploit: {description: Put land to use.}
  activities:
    Settle: {name: Found the capital, family: Expand, effects: {sight: 2}}
    Explore: {name: Explore, family: Explore, on: location, range: 1, effects: {knowledge: Scouted, sight: 1}}
    Claim:
      name: Claim
      family: Expand
      on: location
      range: 1
      costs: {gold: 12}
      effects: {control: Claimed, gives: {renown: 1}}
    Improve:
      name: Improve
      family: Exploit
      on: every-feature
      range: 1
      shared: true
      ticks: 3
      costs: {gold: 15}
      effects:
        gives: {renown: 4}
        keeps: {improved: {name: Improved, add: {Yield: 'max(3, amount)'}}}
    Chart:
      name: Be the first to chart it
      family: Explore
      on: every-feature
      range: 1
      shared: true
      effects: {gives: {renown: 10}}

  blockers:
    too-far: You must be on the tile or beside it.
    lacks: "{subject}: you need {needed} and have {actual}."
    unexplored: Explore the tile first.
    no-border: "It must border your realm. Its route to the capital is: {actual}."
    not-yours: Claim the tile first.
