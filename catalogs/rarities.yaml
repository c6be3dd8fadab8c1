# The defaults of a template. A budget is for each 1,000 Locations of the template's surface, and spacing is in hops.
# These budgets are what leaves two Locations in three empty: the land templates' add up to about 450.
# A budget is a ceiling. Each template's minScore is about two thirds of what its Features score on a varied map, so a
# map with little ground fit for it gets fewer of them instead of poor ones.
rarities:
  common: {budget: 10, minSpacing: 2, maxPerProvince: 1, maxPerArea: 3, maxPerRegion: 8}
  uncommon: {budget: 5.5, minSpacing: 3, maxPerProvince: 1, maxPerArea: 2, maxPerRegion: 5}
  rare: {budget: 2.5, minSpacing: 5, maxPerProvince: 1, maxPerArea: 1, maxPerRegion: 3}
  exceptional: {budget: 1.2, minSpacing: 8, maxPerProvince: 1, maxPerArea: 1, maxPerRegion: 1}
