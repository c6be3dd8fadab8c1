# Roles that templates take on. A rule that names a role instead of a template needs no edit when a template is added
# or removed.
conflictTags:
  NexusAnchor: {description: The heart of a shield. Each start has one that can be woken.}
  DemonPortal: {description: A gate that spreads pressure.}
  SevereTaintSource: {description: It fouls the groundwater for days around.}
  Rift: {description: A split in the ground that the taint comes through.}
  DeepWildernessOnly: {description: It survives only far from trade.}
  RiverCrossing: {description: A way over a Location's river.}
  Camp: {description: Peaceful people sleep here.}
  Lair: {description: Something hostile lives here.}

synergyTags:
  DrinkingWater: {description: It can be the start's water.}
  Food: {description: It can be the start's food.}
  Shelter: {description: It can be the start's shelter.}
  Mystery: {description: It can be the hint that draws the player toward the Nexus.}
  RiverFed: {description: It thrives in a River Meadow.}
  OreSeam: {description: It is likelier in ore-bearing upland.}
  ForestEdgeLife: {description: It belongs where wood meets field.}
  GateSpawn: {description: It gathers around a great gate.}
  Traffic: {description: "It brings travellers, and so those who prey on them."}
  Prey: {description: It draws predators.}
  Ley: {description: It stands on a line of the old power.}
