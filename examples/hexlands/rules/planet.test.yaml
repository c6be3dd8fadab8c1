# Whole planets. Tests that ask for the same one share it, so all of these make only six.
worlds:
  A planet has every class:
    seeds: 2..3
    expect:
      classes: {Ocean: 1.., Coast: 1.., Lake: 1.., Ice: 1.., Tundra: 1.., Desert: 1.., FloodPlain: 1.., Plains: 1..,
                Grassland: 1.., Forest: 1.., Jungle: 1.., Marsh: 1.., Hills: 1.., Mountains: 1..}
  It has some of each bonus and strategic resource:
    {seeds: 2..3, of: {families: [Bonus, Strategic]}, expect: {eachTemplate: 1..}}

  One grassland in 18 has cattle:
    &cattle {seeds: 3, where: {classes: Grassland}, of: {features: Cattle}, expect: {occupied: 5%..6.1%}}
  Fewer do where resources are sparse: {<<: *cattle, set: {abundance: sparse}, expect: {occupied: 2.8%..3.8%}}
  More do where they are abundant: {<<: *cattle, set: {abundance: abundant}, expect: {occupied: 7.8%..8.9%}}

  A planet draws a few wonders, and has each at most once:
    {seeds: 2..3, of: {families: Wonder}, expect: {families: {Wonder: 5..7}, eachTemplate: ..1}}
  So does a small one:
    {seeds: 3, tiles: "hex:40x26", starts: 4, of: {families: Wonder}, expect: {families: {Wonder: 5..7}, eachTemplate: ..1}}
  Not every planet draws the same:
    {seeds: 2..3, percent: 50..50, expect: {features: {Needle: 1, ElderTree: 1}}}

  # Seed 3 draws the three wonders that do more than stand on a tile.
  Rainbow Reef covers two tiles:
    {seeds: 3, expect: {features: {RainbowReef: 1}, parts: {RainbowReef: 2}}}
  The Needle makes its own tile a mountain:
    {seeds: 3, where: {classes: Mountains}, expect: {features: {Needle: 1}}}
  Warden Rock makes the land beside it mountain:
    {seeds: 3, where: {kinds: land-coastal, facts: {relief: 100}}, expect: {locations: 1.., classes: {Mountains: 100%}}}
  Warden Rock makes the open sea beside it coast:
    {seeds: 3, where: {kinds: water-open, classes: Coast}, expect: {locations: 1..3}}

  # A planet is valid only if every start has all that it is guaranteed, within reach.
  Six starts are fair:
    {seeds: 2..3, expect: &fair {valid: yes, starts: 6, fairness: {land: 85..100%, resources: 85..100%}}}
  So are four: {seeds: 3, tiles: "hex:40x26", starts: 4, expect: {<<: *fair, starts: 4}}
  So are eight: {seeds: 3, starts: 8, expect: {<<: *fair, starts: 8}}
  Each start has horses, iron and copper:
    {seeds: 2..3, per: share, expect: {features: {Horses: 1.., Iron: 1.., Copper: 1..}}}

  Each regional luxury belongs to one start of eight:
    seeds: 3
    starts: 8
    per: share
    percent: 12..13
    expect: {features: {Silk: 4.., Amber: 4.., Tea: 4.., Wine: 4.., Saffron: 4.., Indigo: 4.., Silver: 4.., Salt: 4..}}
  It is rare elsewhere:
    seeds: 3
    starts: 8
    of: {features: [Silk, Amber, Tea, Wine, Saffron, Indigo, Silver, Salt]}
    expect: {eachTemplate: 5..6}
