# Added to the heath pack: a line, a cluster, a trail, a second kind of source, and Features that change the land.
facts:
  aura: {group: story, description: Nearness of a vault., measure: source.influence.holy}
  vaultHops: {group: story, description: Distance from a vault., measure: source.hops.holy}
  lushness: {group: ground, description: What trees and rain give., formula: (wood + moisture) / 2}
  shade: {group: ground, description: The woods around., formula: maxAround(wood)}
  meanWood: {group: ground, description: The woods of its Province., formula: mean(wood per province)}
families:
  Wide: {name: Wide}
features:
  Highway: &wide
    name: highway
    description: A Feature.
    family: Wide
    rarity: rare
    kinds: [land-inland, land-coastal]
    weights: {traffic: 1}
    count: {number: 2}
    span: {shape: line, size: 6..9}
  Range:
    <<: *wide
    weights: {steepness: 1, open: 1}
    span: {size: 4}
    effects:
      - {sets: {wood: 100, lushness: 7}}
      - {shifts: {moisture: 10 + steepness * 0}, from: 1, reach: 2}
  Print: &plain
    name: print
    description: A Feature.
    family: Wide
    rarity: common
    kinds: [land-inland, land-coastal]
    weights: {open: 1, moisture: 1}
    placedBy: reservation
  Lair:
    <<: *plain
    placedBy: score
    count: {number: 2}
    clues:
      prints: {anyOf: [Print], trail: 4, within: 1, discovery: Hinted}
  Vault:
    <<: *plain
    placedBy: source
    count: {number: 1}
    influence: {kind: holy, strength: 80, reach: 4}
