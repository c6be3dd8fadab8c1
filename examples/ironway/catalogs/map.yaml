classes:
  Coalfield: {name: Coalfield, priority: 60, colour: "#77726e"}
  Highlands: {name: Highlands, priority: 50, colour: "#b7a58c"}
  Timberland: {name: Timberland, priority: 40, colour: "#5f8a5c"}
  WheatBelt: {name: Wheat Belt, priority: 30, colour: "#e6cf7a"}
  Range: {name: Open Range, priority: 20, colour: "#bcc58f"}
  Waters: {name: Waters, priority: 10, colour: "#8fb5c8"}

tags:
  MainLine: {description: A trunk line would pay here.}
