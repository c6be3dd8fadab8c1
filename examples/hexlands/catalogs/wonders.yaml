features:
  Anvil: &wonder
    name: The Anvil
    description: A table of red rock, far from any sea.
    family: Wonder
    rarity: unique
    kinds: [land-inland, land-coastal]
  SingingSprings: {<<: *wonder, name: Singing Springs, description: Hot water whistles out of the hillside.}
  EmberIsle: {<<: *wonder, name: Ember Isle, description: Sailors steer by its glow.}
  HornedCrown: {<<: *wonder, name: The Horned Crown, description: Seven summits stand in a ring.}
  SkyCurtain: {<<: *wonder, name: The Sky Curtain, description: Here the night is green and violet.}
  LostOrchard: {<<: *wonder, name: The Lost Orchard, description: Its fruit grows nowhere else.}
  ElderTree: {<<: *wonder, name: The Elder Tree, description: A village could live in its branches.}
  Starfall: {<<: *wonder, name: Starfall, description: A crater with a floor of glass.}
  MirrorMere: {<<: *wonder, name: Mirror Mere, description: No wind has ever ruffled it., kinds: water-inland-lake}

  RainbowReef:
    <<: *wonder
    name: Rainbow Reef
    description: Coral to the horizon.
    kinds: [water-coast, water-narrow]
    span: {size: 2}

  Needle:
    <<: *wonder
    name: The Needle
    description: One peak, alone on the plain.
    effects: {sets: {relief: 100}}

  WardenRock:
    <<: *wonder
    name: Warden Rock
    description: A sea stack, with cliffs behind it and shoals before it.
    kinds: water-coast
    effects: {sets: {relief: 100, offshore: 1}, from: 1, reach: 1}

draws:
  wonders:
    pick: 5..7
    from:
      {Anvil: 3, SingingSprings: 3, HornedCrown: 3, RainbowReef: 3,
       EmberIsle: 2, SkyCurtain: 2, LostOrchard: 2, ElderTree: 2, MirrorMere: 2,
       Starfall: 1, Needle: 1, WardenRock: 1}
