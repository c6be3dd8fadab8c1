families:
  Bonus: {name: Bonus Resource, symbol: circle, colour: "#f4e9c1"}
  Strategic: {name: Strategic Resource, symbol: square, colour: "#3b3f46"}
  Luxury: {name: Luxury, symbol: diamond, colour: "#b0409a"}
  Wonder: {name: Natural Wonder, symbol: star, colour: "#ffc933"}
  State: {name: Minor State, symbol: tower, colour: "#c8402f"}
  Site: {name: Site, symbol: flag, colour: "#2f5f9f"}

rarities:
  deposit: {minSpacing: 2}
  luxury: {minSpacing: 2, budget: 8 * abundance}
  unique: {count: {most: 1}}
  site: {minSpacing: 6}

data:
  features:
    amount: {type: integer, description: How much a strategic deposit holds., shown: discovered}
