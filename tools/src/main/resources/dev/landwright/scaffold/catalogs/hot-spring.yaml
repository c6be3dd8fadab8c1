# yaml-language-server: $schema=../schemas/catalog.schema.json

# What the Feature is, and how it competes for a place. Where it may stand at all is in rules/hot-spring.drl.
features:
  HotSpring:
    name: Hot Spring
    description: Water that rises steaming from the rock.
    family: Water
    rarity: uncommon   # gives its spacing
    count: {oneIn: 15} # one for every 15 Locations where it may stand; for exactly three, write {number: 3}
    kinds: [land-inland, land-coastal]
    weights:           # of the places where it may stand, the best by these get one
      roughness: 0.6
      waterReliability: 0.4
      corruption: -0.5

# What a character can do with it.
play:
  features:
    HotSpring:
      causes: [freshWater]   # a reward must follow from one of these
      labels:
        Hinted: steam among the rocks
      activities:
        Rest: {name: Bathe, rewards: {vigour: 30 + quality / 5}}
