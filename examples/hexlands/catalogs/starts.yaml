story:
  start:
    score: hinterland
    minSpacing: 7
    conditions:
      open: {description: The tile is open farmland with room around it.}

    # What every start is sure of. A site that cannot be given all of it is passed over for another.
    reserves:
      camp: {anyOf: Camp}
      food: {anyOf: [Wheat, Cattle, Goats, Elk, Mangoes, Rice, Fish], within: 2, number: 2}
      luxury: {anyOf: [Gems, Jade, Pearls], within: 3}
      horses: {anyOf: Horses, within: 3}
      iron: {anyOf: Iron, within: 3}
      copper: {anyOf: Copper, within: 3}

    # In each, the worst start has at least 85% of what the best has.
    fairness:
      land: {per: share, locations: land, tolerance: 0.15}
      resources:
        within: 3
        families: {Bonus: 1, Strategic: 1, Luxury: 1}
        least: 6 + 3 * abundance
        tolerance: 0.15

# Each start's share of the map has a luxury that no other share has much of, so there is always something to trade.
draws:
  luxuries:
    per: share
    distinct: true
    number: 4..5
    elsewhere: 1
    from: {Silk: 1, Amber: 1, Tea: 1, Wine: 1, Saffron: 1, Indigo: 1, Silver: 1, Salt: 1}
