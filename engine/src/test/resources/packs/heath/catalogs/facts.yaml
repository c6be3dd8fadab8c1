facts:
  ponds: {group: ground, description: Small water., measure: water.pondShare, on: land, coverage: true}
  trees: {group: ground, description: Trees on dry ground., measure: cover.wood, on: land}
  wood: {group: ground, description: Woodland., formula: (100 - ponds) * trees / 100, on: land, coverage: true}
  open: {group: ground, description: The rest., formula: 100 - ponds - wood, on: land, coverage: true}
  moisture: {group: ground, description: Rain., measure: moisture.mean}
  steepness: {group: ground, description: Slope., measure: slope.mean}
  traffic: {group: ground, description: Travellers., measure: route.importance}
  haven: {group: story, description: Shelter., measure: zone.cover}
  havenHops: {group: story, description: Distance from shelter., measure: zone.hops}
  influence: {group: story, description: Nearness of a rift., measure: source.influence}
  blight: {group: story, description: What a rift does., formula: "pow(influence / 100, 1.3) * (100 - haven)"}
