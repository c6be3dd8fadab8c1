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
  starts: [Ald, Amb, Ard, Bar, Bel, Bran, Cal, Cas, Corv, Dal, Dor, Dun, Eld, Esk, Fal, Fen, Gal, Gar, Hal, Hel, Ist, Jor,
           Kar, Kest, Kor, Lan, Lor, Lum, Mar, Mel, Mir, Nav, Nor, Orm, Ost, Pel, Quen, Rav, Ros, Sar, Sel, Sol, Tal, Tor,
           Ulm, Val, Ves, Wend, Yar, Zan]
  middles: [ad, an, el, er, im, it, ov, ur]
  ends: [a, al, and, ane, ara, ard, ec, en, eth, ia, ica, in, ine, is, isk, o, on, ora, os, um, us, y]
  regions: {land: ["*"], water: ["* Sea"]}
