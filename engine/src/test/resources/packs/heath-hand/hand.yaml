# Added to the heath pack: a game's own data, and every kind of hand edit.
data:
  features:
    prefab: {type: text, default: plain}
    size: {type: text, choices: [small, large]}
    amount: {type: integer, min: 1, max: 9, shown: surveyed}
    wet: {type: boolean, default: false}
  classes:
    cost: {type: number, default: 1}
classes:
  Garden: {name: Garden, priority: 9, data: {cost: 1 + moisture / 50}}
features:
  Well:
    name: well
    description: A Feature.
    family: Works
    rarity: rare
    kinds: [land-inland, land-coastal]
    weights: {moisture: 1}
    placedBy: hand
    data: {prefab: well, size: large, amount: 9 * noise("well") + wood / 50, wet: moisture > 50}
byHand:
  mine:
    seed: 3
    edits:
      - {at: [50, 50], name: Mid, pin: [Well, Inn], discovery: Hinted}
      - {place: Mid, within: 1, derivedClass: Garden, facts: {wood: 30, moisture: 70}, forbid: Road}
      - {at: [40, 55], start: true}
      - {place: Mid, per: province, keep: true}
      - {roll: 2}
