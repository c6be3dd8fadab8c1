facts:
  temperature: {group: land, description: Its yearly mean., unit: °C, measure: temperature.mean, fallback: 15}
  humidity: {group: land, description: How wet it is., measure: moisture.mean, fallback: 50}
  slope: {group: land, description: How steep it is., on: land, measure: slope.mean}
  river: {group: land, description: The size of its greatest river., on: land, measure: river.size}
  shallows: {group: land, description: The share that is shallow., unit: "%", on: water, measure: water.shallowShare}
  latitude: {group: place, description: Degrees north of the equator., unit: °, measure: position.latitude}
  landmassRank: {group: place, description: 1 on the largest landmass., on: land, measure: graph.bodyRank}

  # Chance scatters lone hills and copses over land that would otherwise be all alike.
  relief:
    group: land
    description: How rugged it is.
    on: land
    formula: slope + 20 * pow(noise("knolls"), 6)
  woods:
    group: land
    description: How thickly trees grow.
    on: land
    formula: humidity + 50 * (noise("woods") - 0.5)
  fertility:
    group: land
    description: How well crops grow.
    on: land
    formula: (20 + 60 * ramp(humidity, 15, 55) + 20 * (river > 0)) * ramp(temperature, -8, 8) * ramp(relief, 50, 10)

  landBeside: {group: place, description: Its neighbours that are land., formula: sumAround(land)}
  coastBeside: {group: place, description: Its neighbours that are coast., formula: sumAround(classes contains "Coast")}
  hillsBeside: {group: place, description: Its neighbours that are hills., formula: sumAround(derivedClass == "Hills")}
  heightsBeside:
    group: place
    description: Its neighbours that are hills or mountains.
    formula: sumAround(derivedClass in ("Hills", "Mountains"))
  hinterland:
    group: place
    description: The mean fertility within two tiles.
    min: 0
    max: 100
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
