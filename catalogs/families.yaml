# A family's budget is for each 1,000 Locations, land and water together. Each is about half as much again as its
# templates ask for: it stops one family from flooding the map as templates are added, and otherwise stays out of the way.
families:
  NaturalResource: {name: Natural Resource, budget: 45, symbol: leaf, colour: "#6f9a1f", description: "Grain, herbs and pasture."}
  Water: {name: Water, budget: 70, symbol: drop, colour: "#1f78c1", description: "Springs, pools and reefs."}
  Food: {name: Food, budget: 60, symbol: circle, colour: "#e08a1e", description: "What can be gathered, hunted or caught."}
  Forest: {name: Forest, budget: 45, symbol: tree, colour: "#1d5c35", description: Woods worth a name.}
  Mineral: {name: Mineral, budget: 50, symbol: diamond, colour: "#4d5a6b", description: "Ore, stone and clay."}
  Travel: {name: Travel, budget: 125, symbol: arrow, colour: "#8a5a2b", description: "Ways through, and what hinders them."}
  Shelter: {name: Shelter, budget: 45, symbol: shield, colour: "#2a8a80", description: "Ground that protects a camp, or fails to."}
  Ruin: {name: Ruin, budget: 85, symbol: tower, colour: "#7d6f63", description: What the old world left.}
  Threat: {name: Threat, budget: 75, symbol: cross, colour: "#c22f2a", description: "Beasts, bandits, demons and bad water."}
  Corruption: {name: Corruption, budget: 65, symbol: flame, colour: "#6a1f7a", description: The gates and what seeps from them.}
  Landmark: {name: Landmark, budget: 25, symbol: triangle, colour: "#2f3f8f", description: Places that people steer by.}
  Nexus: {name: Nexus, budget: 10, symbol: star, colour: "#12b0cf", description: The works that hold up the shields.}
  SettlementOpportunity: {name: Settlement Opportunity, budget: 20, symbol: house, colour: "#c9a514", description: Reasons to settle.}
  Story: {name: Story, budget: 10, symbol: flag, colour: "#d1478c", description: Where a tale begins.}
