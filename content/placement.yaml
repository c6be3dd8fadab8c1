# How full the world is. Each budget is a count for each 1,000 Locations.
placement:
  # The templates' own budgets should be what runs out. These shared ones are ceilings above them: when a shared budget
  # binds, templates compete for it, and an edit to one of them moves the Features of all the others.
  landBudget: 650
  waterBudget: 250
  regionBudget: 900
  areaBudget: 1100
  provinceBudget: 1400

  # A Location holds as much as its most notable quality allows. Under 35 it holds nothing. The noise only adds, so a
  # Location never holds less than its facts promise.
  capacityScore: >-
    max(resourceRichness, threat, ancientness, routeImportance, settlementSuitability)
    + landmarkBias + 5 * noise("capacity")
  capacityBands: [35, 60, 80]
  storyCapacity: 4

  noise: 0.1            # enough to settle near ties, too little to beat a better Location
  maxSynergy: 2         # so that stacked synergies cannot lift poor ground over good
  chanceInQuality: 0.4
