# Control routes over water. A landing or a ferry can be built anywhere, so all that is claimable can be reached. A Harbour
# Site carries further, and a Ferry Route that is already there costs less.
play:
  channels:
    SeaRange:
      name: Sea range
      description: How many Locations of water a control route can cross from here.
      base: 0
      max: 12

  activities:
    BuildLanding:
      name: Build a landing
      description: A jetty and a boat shed, from which a control route crosses two Locations of scouted water.
      family: BuildOutpost
      on: location
      listedFrom: Secured
      needs: {route: true, safety: true, holdings: {tools: 1, boat: 1}}
      costs: {timber: 8, stone: 2, vigour: 15}
      ticks: 4
      modifiers: {add: {SeaRange: 2}}
    RunFerry:
      name: Run a ferry
      description: A crew that stays on this water, and carries a control route across it and the next.
      family: DevelopSite
      on: location
      listedFrom: Scouted
      needs: {route: true, safety: true, holdings: {boat: 1}}
      costs: {timber: 10, workers: 1, vigour: 15}
      ticks: 4
      modifiers: {add: {SeaRange: 2, RouteSafety: 10}}

  blockers:
    route-uncharted: "{subject} must be {needed} before a route can cross it."
    route-at-sea: The route needs a landing, a harbour or a ferry to carry it across {subject}.
    unclaimable: "This land cannot be kept: it takes {needed}, and has {actual}."
