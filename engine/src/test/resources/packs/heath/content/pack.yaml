# The tests' own pack. Its digest is pinned, so it stands apart from the built-in pack and its tuning.
pack: {id: heath, name: Heath}

terrain:
  covers: {open: Open ground., wood: Woodland.}
  biomes:
    heath: {temperature: 10, moisture: 35, cover: {open: 90, wood: 10}}
    wood: {temperature: 10, moisture: 65, cover: {open: 20, wood: 80}}

names:
  starts: [ash, bel, cor, dun, eld, fen, gar, hal]
  middles: [a, e, i, o]
  ends: [by, ford, ham, ley, mere, ton, wick]

placement:
  landBudget: 500
  capacityScore: max(moisture, traffic) + 10 * noise("capacity")
  capacityBands: [35, 60]

story:
  zones: {name: Haven, budget: 1, minProvinces: 3, maxProvinces: 4, score: moisture}
  start:
    score: moisture + haven
    conditions:
      sheltered: {description: It lies in a haven.}
      calm: {description: No neighbour is blighted.}
      rumour: {description: A cairn is hinted at nearby.}
    reserves:
      altar: {anyOf: [Altar]}
      rumour: {anyOf: [Cairn], within: 1, discovery: Hinted}
