# A family's budget is for each 1,000 Locations, land and water together. Each is well above what its templates
# reach: it stops one family from flooding the map as templates are added, and otherwise stays out of the way.
families:
  NaturalResource:
    name: Natural Resource
    description: Grain, herbs and pasture.
    budget: 90
    symbol: leaf
    colour: "#6f9a1f"
  Water:
    name: Water
    description: Springs, pools and reefs.
    budget: 140
    symbol: drop
    colour: "#1f78c1"
  Food:
    name: Food
    description: What can be gathered, hunted or caught.
    budget: 120
    symbol: circle
    colour: "#e08a1e"
  Forest:
    name: Forest
    description: Woods worth a name.
    budget: 90
    symbol: tree
    colour: "#1d5c35"
  Mineral:
    name: Mineral
    description: Ore, stone and clay.
    budget: 100
    symbol: diamond
    colour: "#4d5a6b"
  Travel:
    name: Travel
    description: Ways through, and what hinders them.
    budget: 250
    symbol: arrow
    colour: "#8a5a2b"
  Shelter:
    name: Shelter
    description: Ground that protects a camp, or fails to.
    budget: 90
    symbol: shield
    colour: "#2a8a80"
  Ruin:
    name: Ruin
    description: What the old world left.
    budget: 170
    symbol: tower
    colour: "#7d6f63"
  Threat:
    name: Threat
    description: Beasts, bandits, demons and bad water.
    budget: 150
    symbol: cross
    colour: "#c22f2a"
  Corruption:
    name: Corruption
    description: The gates and what seeps from them.
    budget: 130
    symbol: flame
    colour: "#6a1f7a"
  Landmark:
    name: Landmark
    description: Places that people steer by.
    budget: 50
    symbol: triangle
    colour: "#2f3f8f"
  Nexus:
    name: Nexus
    description: The works that hold up the shields.
    budget: 20
    symbol: star
    colour: "#12b0cf"
  SettlementOpportunity:
    name: Settlement Opportunity
    description: Reasons to settle.
    budget: 40
    symbol: house
    colour: "#c9a514"
  Story:
    name: Story
    description: Where a tale begins.
    budget: 20
    symbol: flag
    colour: "#d1478c"
