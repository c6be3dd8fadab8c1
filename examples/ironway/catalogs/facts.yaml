facts:
  dryLand: {group: survey, description: "1 on land, else 0.", max: 1, measure: kind.land, fallback: 1}
  gradient: {group: survey, description: How hard a locomotive must climb., on: land, measure: slope.mean}
  rainfall: {group: survey, description: How wet it is., measure: moisture.mean, fallback: 50}
  river: {group: survey, description: The size of its greatest river., on: land, measure: river.size}
  seaFront: {group: survey, description: The share of its border on the sea., unit: "%", on: land, measure: border.sea}
  grass: {group: survey, description: Open ground., unit: "%", on: land, measure: cover.grass}
  timber: {group: freight, description: Ground under trees., unit: "%", on: land, measure: cover.trees}
  traffic: {group: freight, description: How much freight would pass through., measure: route.importance}

  farmland:
    group: freight
    description: How well wheat would grow.
    on: land
    formula: grass * peak(rainfall, 45, 35) * ramp(gradient, 25, 5)

  coal:
    group: freight
    description: Seams lie in patches under the foothills.
    on: land
    formula: 100 * peak(gradient, 18, 16) * ramp(meanAround(noise("coal")), 0.42, 0.66)
