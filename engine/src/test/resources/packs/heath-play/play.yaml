play:
  holdings:
    vigour: {name: Vigour, start: 50, max: 100}
    logs: {name: Logs, causes: [timber]}
  causes:
    timber: {description: Trees.}
  channels:
    Comfort: {name: Comfort, base: 100 - blight}
    Oars: {name: Oars, base: wood / 30, max: 5}
  activityFamilies:
    Work: {description: Work.}
  knowledge: {searchPower: 60 + vigour / 2, groups: {ground: Scouted}}
  travel: {ticksPer100Km: 4 + steepness / 10, safetyChannel: Comfort, seaRange: Oars, claimable: blight < 90 && seaCrossing <= 5}
  pressure: {pulseTicks: 5, resistance: haven / 100, ceiling: 30}
  activities:
    Look: {name: Look, family: Work, on: location, effects: {knowledge: Scouted, search: 20, sight: 1}}
    Fell:
      name: Fell
      family: Work
      on: location
      causes: [timber]
      costs: {vigour: 5 + steepness / 20}
      progress: 50 + wood / 2
      ticks: 2
      repeatsAfter: 3
      rewards: {logs: 1 + wood / 25}
      effects: {shifts: {trees: -10}, reach: 1, spawns: Grove}
      modifiers: {add: {Comfort: 0 - wood / 10}, times: {Comfort: 0.9}}
      lasts: 10
  features:
    Rift:
      labels: {Hinted: a foul wind}
      pressure: {spreads: {blight: 2}, reach: 2, clues: [Ash], clueEvery: 10}
  blockers:
    too-soon: Wait {actual} ticks.
    grim: "{subject} must be {needed}, and is {actual}."
    not-offered: It is not on offer.
    lacks: You lack {subject}.
    earlier-step: Not yet.
    already-founded: Not again.
    no-route: There is no way.
    route-barred: The way is barred.
    route-unsafe: The way is unsafe.
    needs-vessel: You need a boat.
