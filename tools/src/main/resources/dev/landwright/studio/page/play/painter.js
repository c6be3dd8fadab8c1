// What the player's map draws on a tile. All else is fog.
import { hatch } from '../chart/paints.js';
import { RING } from '../chart/pen.js';
import { coloursOf } from './sides.js';
import { joined } from './words.js';

const PIXELS_FOR_NAMES = 55;
const INK = '#14181c';
const STAR = new Path2D('M0-1.2L.31-.42 1.14-.37.5.16.7.97 0 .52-.7.97-.5.16-1.14-.37-.31-.42Z');
const SHIELD = new Path2D('M-.8-1H.8V.3L0 1-.8.3Z');

const tallyOf = ({ features, hints, threats }) =>
  joined([features > 0 && `◆ ${features}`, hints > 0 && `? ${hints}`, threats > 0 && `! ${threats}`], '  ');

export function painterOf(ground, colouring, { sitting, known, overview, route }) {
  const centre = (id) => ground.byId.get(id).centre;
  const ownerOf = (cell) => cell && known.get(cell.id).ownerId;
  const onlySighted = (cell) => known.get(cell.id).knowledgeState === 'Sighted';
  const colours = coloursOf(sitting);
  const own = colours.get(overview.factionId);
  return (pen) => {
    pen.fill(colouring.paint);
    pen.fill((cell) => onlySighted(cell) && hatch(0, 'rgb(42 48 54 / 40%)'));
    pen.borders(() => true, ['rgb(20 24 28 / 30%)', 1]);
    pen.borders((cell, other) => cell.land && other && !other.land, ['rgb(255 255 255 / 70%)', 1]);
    for (const [faction, colour] of colours) {
      pen.borders((cell, other) => ownerOf(cell) === faction && ownerOf(other) !== faction, [INK, 5], [colour, 3]);
    }
    // Where two factions meet, one border covers the other.
    for (const cell of pen.nearby)
      if (colours.size > 1 && ownerOf(cell)) pen.symbol(SHIELD, cell.centre, 9, colours.get(ownerOf(cell)), [INK, 2]);
    if (route) pen.lines([[overview.locationId, ...route.locationIds].map(centre)], [INK, 4], ['#fff', 2]);
    if (overview.coreLocationId) pen.symbol(STAR, centre(overview.coreLocationId), 14, own, [INK, 2]);
    for (const { locationId } of overview.characters) pen.symbol(RING, centre(locationId), 4, own, [INK, 3]);
    pen.symbol(RING, centre(overview.locationId), 5, '#c4281c', ['#fff', 4]);
    if (pen.cellPixels < PIXELS_FOR_NAMES) return;
    for (const cell of pen.nearby) {
      pen.name(cell.name, cell.centre, -19);
      pen.name(tallyOf(known.get(cell.id)), cell.centre, 21);
    }
  };
}
