# yaml-language-server: $schema=../schemas/catalog.schema.json

# What the Feature is, and how it competes for a place. Where it may stand at all is in rules/landmark.drl.
features:
  <TEMPLATE>:
    name: Landmark
    description: Something that travellers steer by.
    family: <FAMILY>
    rarity: <RARITY>   # gives its budget and spacing
    kinds: [land-inland, land-coastal]
    weights: {<FACT>: 1}   # of the places where it may stand, the best by these get one
