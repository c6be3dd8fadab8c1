# The defaults of a template. A budget is for each 1,000 Locations of the template's surface, and spacing is in hops.
# The budgets add up to about twice what the land has room for, so few templates reach theirs. How many a world gets
# depends on how much of its land passes the template's gate and minScore, and on what else wants that land.
# Each template places one before the rest compete, so that a new one with modest scores is not shut out of full land.
rarities:
  common: {count: [{first: 1}], budget: 23, minSpacing: 2, maxPerProvince: 2, maxPerArea: 4, maxPerRegion: 12}
  uncommon: {count: [{first: 1}], budget: 12, minSpacing: 2, maxPerProvince: 1, maxPerArea: 2, maxPerRegion: 5}
  rare: {count: [{first: 1}], budget: 6, minSpacing: 4, maxPerProvince: 1, maxPerArea: 1, maxPerRegion: 3}
  exceptional: {count: [{first: 1}], budget: 2, minSpacing: 8, maxPerProvince: 1, maxPerArea: 1, maxPerRegion: 1}
