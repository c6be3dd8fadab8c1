terrain:
  covers:
    grass: Ground that a plough or a track can cross.
    trees: Standing timber.
    rock: Ground that must be blasted.
  biomes:
    prairie: {temperature: 12, moisture: 38, cover: {grass: 95, trees: 5}}
    pinewood: {temperature: 8, moisture: 68, cover: {trees: 85, grass: 15}}
    waste: {temperature: -6, moisture: 35, cover: {rock: 70, grass: 30}}
  landforms:
    crags:
      where: {slope: {from: 15, to: 45}}
      cover: {rock: 1}
