# A whole pack for another game: it has no base, so it shares nothing with the built-in one but the engine.
pack:
  id: ironway
  name: Ironway
  description: A railway baron's survey of a new country. What would pay to carry, and what stands in the way?

# There is no story section, so there are no zones, no sources and no start: the player buys in where they like.

placement:
  landBudget: 400
  capacityScore: max(traffic, coal, timber, farmland, gradient)
  capacityBands: [30, 75]

# Freight goes from where it is made, by the flattest way.
routes:
  cost: 10 + gradient + 30 * (1 - dryLand)
  anchors: dryLand * (1 + farmland + coal)

names:
  starts: [Ash, Brad, Col, Dar, Els, Far, Gold, Hal, Kings, Lang, Mar, New, Oak, Red, Stan, Whit]
  middles: [en, ing, er]
  ends: [ford, ton, field, bury, wick, worth, dale, mouth]
  regions: {land: ["* Division"], water: ["* Sea"]}
