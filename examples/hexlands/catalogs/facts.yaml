facts:
  temperature: {group: land, description: Its yearly mean., unit: °C, measure: temperature.mean, fallback: 15}
  humidity: {group: land, description: How wet it is., measure: moisture.mean, fallback: 50}
  slope: {group: land, description: How steep it is., on: land, measure: slope.mean}
  river: {group: land, description: The size of its greatest river., on: land, measure: river.size}
  offshore: {group: land, description: How many tiles away land is., on: water, measure: graph.landHops, fallback: 1}
  latitude: {group: place, description: Degrees north of the equator., unit: °, measure: position.latitude}
  landmassRank: {group: place, description: 1 on the largest landmass., on: land, measure: graph.bodyRank}

  # Chance opens passes in the ranges, scatters knolls and copses, and frays the edge of the ice.
  relief:
    group: land
    description: How rugged it is.
    on: land
    formula: slope * (0.3 + 0.9 * noise("passes")) + 22 * pow(noise("knolls"), 6)
  woods:
    group: land
    description: How thickly trees grow.
    on: land
    formula: humidity + 50 * (noise("woods") - 0.5)
  frost:
    group: land
    description: How hard it freezes. At 50 the ice never melts.
    formula: 8 - 3 * temperature + 24 * (noise("frost") - 0.5)

  fertility:
    group: land
    description: How well crops grow.
    on: land
    formula: (20 + 60 * peak(humidity, 55, 45) + 20 * (river > 0)) * ramp(temperature, -8, 8) * ramp(relief, 50, 10)

  landBeside: {group: place, description: Its neighbours that are land., formula: sumAround(land)}
  coastBeside: {group: place, description: Its neighbours that are coast., formula: sumAround(derivedClass == "Coast")}
  hillsBeside: {group: place, description: Its neighbours that are hills., formula: sumAround(derivedClass == "Hills")}
  heightsBeside:
    group: place
    description: Its neighbours that are hills or mountains.
    formula: sumAround(derivedClass in ("Hills", "Mountains"))
  hinterland:
    group: place
    description: The mean fertility within two tiles.
    formula: mean(fertility within 2)
  hillCountry:
    group: place
    description: The share of its Region's land that is hills or higher.
    unit: "%"
    formula: 100 * mean(classes contains "Hills" per region where land)
  usualRiver:
    group: place
    description: The size of the planet's mean river.
    formula: mean(river per world where river > 0)
