# How full the world is. Capacity makes the emptiness: most land has none, and land that has some is mostly filled.
placement:
  # A Location holds as much as its most notable quality allows. The bands fit the spread of this score: about 60% of
  # the land is under the first, and 3% reaches the last. The noise only adds, so a Location never holds less than its
  # facts promise.
  capacityScore: >-
    max(resourceRichness, threat, ancientness, routeImportance, settlementSuitability)
    + landmarkBias + 5 * noise("capacity")
  capacityBands: [78, 94, 107]
  storyCapacity: 4

  # For each 1,000 Locations. The first keeps the richest worlds from clutter, and the Region's the richest parts of a
  # world. With the first much higher, templates take turns by their own budgets, and an edit to one moves more of the rest.
  landBudget: 520
  waterBudget: 250
  regionBudget: 750
  areaBudget: 1100
  provinceBudget: 1400

  noise: 0.1            # enough to settle near ties, too little to beat a better Location
  maxSynergy: 2         # so that stacked synergies cannot lift poor ground over good
  chanceInQuality: 0.4
