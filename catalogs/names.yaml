# A name is a start, perhaps a middle, and an end. In a form, * stands for that word; a form listed twice is twice as
# likely. Names that a map supplies are never replaced.
names:
  starts: [
    Ald, Amb, Ard, Ash, Aur, Bal, Bar, Bel, Ber, Bram, Bren, Bryn, Cal, Car, Cas, Cael, Cor, Cul, Dal, Dar, Del, Dor,
    Drum, Dun, Eld, Elm, Em, Esk, Ev, Fal, Far, Fen, Fir, Gal, Gar, Gil, Glen, Gor, Hal, Har, Hel, Hol, Il, Is, Iv,
    Kel, Ken, Kes, Kir, Lan, Lar, Len, Lin, Lor, Lun, Mal, Mar, Mel, Mer, Mor, Nar, Nel, Nor, Or, Os, Pel, Pen, Quel,
    Ral, Rav, Ren, Ros, Run, Sal, Sar, Sel, Sil, Sor, Tal, Tam, Tar, Tel, Thal, Thorn, Tor, Ul, Val, Var, Vel, Ver,
    Wen, Wil, Wyn, Yar]
  middles: [a, e, i, o, an, ar, el, en, er, il, in, is, ol, on, or, ith, eth, av, ev, em]
  ends: [
    a, ach, ane, ard, ath, beck, born, by, combe, dale, dell, den, dor, eth, fell, field, gard, ham, holt, ia, ien,
    ion, ira, is, ley, low, mar, mark, mere, mont, moor, ness, or, ost, ra, reth, rin, stead, ton, und, vale, ven,
    wald, wen, wick, win, worth, wyn]
  avoid: [anal, anus, arse, penis, semen, aa, ii, mordor, moron, moria, lorien, valinor, tardis, walmar]

  locations:
    water-narrow: ["* Sound", "* Narrows", "* Firth", "* Strait"]
    water-coast: ["* Bay", "* Bight", "* Roads", "* Shoals", "* Reach"]
    water-open: ["* Deep", "* Main", "* Swell", "* Banks"]
    water-inland-lake: ["Lake *", "Lake *", "* Water", "Loch *"]
  provinces:
    water: ["* Waters"]
  areas:
    land: ["* March", "* Hundreds", "Greater *", "* Ward"]
    water: ["Gulf of *", "* Basin"]
  regions:
    water: ["* Sea", "Sea of *"]
