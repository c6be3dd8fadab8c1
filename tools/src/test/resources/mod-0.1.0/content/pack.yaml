# yaml-language-server: $schema=../schemas/catalog.schema.json
pack:
  id: "salt"
  name: "salt"
  version: 1
  base: built-in   # everything in the built-in pack is here too

# Giving an id or a rule's name that the base already has is an error. To change or drop one, say so:
#
# override:
#   features:
#     OreVein: {budget: 20}   # its other keys stay as they are
#   rules:
#     - Deep Forest is nearly all trees   # and write a rule of this name
#
# remove:
#   features: [WitchPath]   # its rules go with it
