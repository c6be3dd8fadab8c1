# yaml-language-server: $schema=../schemas/catalog.schema.json
pack:
  id: <ID>
  name: <NAME>
  version: 1
  base: <BASE>   # everything in that pack is here too
  requires: {<REQUIRES>}   # other mods and their versions, as in {salt: 1.2..}

# Giving an id or a rule's name that the base already has is an error. To change or drop one, say so:
#
# override:
#   features:
#     SomeTemplate: {budget: 20}   # its other keys stay as they are
#   thresholds:
#     The name of a rule: someFact >= 40   # one of its comparisons, with a new number
#
# remove:
#   features: [OtherTemplate]   # its rules go with it
