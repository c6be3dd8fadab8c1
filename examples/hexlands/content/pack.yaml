pack:
  id: hexlands
  name: Hexlands
  description: A small 4X game. Settle a planet, claim its land tile by tile, and improve what you find there.

parameters:
  abundance:
    name: Resources
    description: How many deposits the planet has.
    choices: {sparse: 0.6, normal: 1, abundant: 1.5}
    default: normal

placement:
  # A tile holds one Feature. Chance counts for much, so that the best ground does not take every deposit.
  noise: 0.6

names:
  starts: [Al, Bar, Cas, Dun, El, Fen, Gal, Hel, Is, Kor, Lum, Mar, Nor, Os, Pel, Quen, Ros, Sar, Tal, Ul, Ves, Yar]
  middles: [a, e, i, o, an, el, er, ov, um]
  ends: [dia, ra, mond, sk, thos, na, via, gard, lis, tan, que, ros]
  regions: {land: ["*"], water: ["* Sea"]}
