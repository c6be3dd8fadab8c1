pack:
  id: hexlands
  name: Hexlands
  description: A small 4X game. Settle a planet, claim its land tile by tile, and improve what you find there.

world: {tiles: "hex:80x50", wrap: true, starts: 6}

parameters:
  abundance:
    name: Resources
    description: How many deposits the planet has.
    choices: {sparse: 0.6, normal: 1, abundant: 1.5}
    default: normal

placement:
  storyCapacity: 1   # one Feature to a tile, beside a start too
  noise: 0.6         # so that a preference wins often, and not always

names:
  starts: [Al, Bar, Cas, Dun, El, Fen, Gal, Hel, Is, Kor, Lum, Mar, Nor, Os, Pel, Quen, Ros, Sar, Tal, Ul, Ves, Yar]
  middles: [an, ar, el, er, im, ov, um]
  ends: [a, ard, avia, en, eth, ia, ique, is, isk, ond, ora, os]
  regions: {land: ["*"], water: ["* Sea"]}
