# What maps show besides the colours of classes and the symbols of families.
map:
  zoneColour: "#ffd94a"
  roads: {name: Trade route, traffic: routeImportance, from: 42}
  stains:
    taint: {name: Taint, colour: "#64205f", strength: "ramp(corruption, 25, 95)"}
