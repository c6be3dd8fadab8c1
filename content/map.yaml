# What maps show besides the colours of classes and the symbols of families.
map:
  zoneColour: "#ffdf6b"
  stains:
    taint:
      name: Taint
      colour: "#5b1a5e"
      strength: ramp(corruption, 25, 85)
