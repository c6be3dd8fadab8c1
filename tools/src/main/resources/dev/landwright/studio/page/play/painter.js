// What the player's map draws on a tile. All else is fog.
import { hatch, muted } from '../chart/paints.js';
import { RING } from '../chart/pen.js';

const PIXELS_FOR_NAMES = 55;
const STAR = new Path2D('M0-1.2L.31-.42 1.14-.37.5.16.7.97 0 .52-.7.97-.5.16-1.14-.37-.31-.42Z');

const tallyOf = ({ features, hints, threats }) =>
  [features > 0 && `◆ ${features}`, hints > 0 && `? ${hints}`, threats > 0 && `! ${threats}`].filter(Boolean).join('  ');

export function painterOf(ground, known, colours, overview, route) {
  const centre = (id) => ground.byId.get(id).centre;
  const held = (cell) => cell && known.get(cell.id).controlState !== 'Unclaimed';
  const rival = (cell) => cell && !held(cell) && known.get(cell.id).ownerId;
  return (pen) => {
    const onlySighted = (cell) => known.get(cell.id).knowledgeState === 'Sighted';
    pen.fill((cell) => colours[known.get(cell.id).derivedClass?.id] ?? muted(cell));
    pen.fill((cell) => onlySighted(cell) && 'rgb(42 48 54 / 35%)');
    pen.fill((cell) => onlySighted(cell) && hatch(0, 'rgb(42 48 54 / 25%)'));
    pen.borders(() => true, ['rgb(20 24 28 / 30%)', 1]);
    pen.borders((cell, other) => rival(cell) && rival(cell) !== rival(other), ['#14181c', 4], ['#ff7a6b', 2]);
    pen.borders((cell, other) => held(cell) && !held(other), ['#14181c', 4], ['#ffd94a', 2]);
    if (route) pen.lines([[overview.locationId, ...route.locationIds].map(centre)], ['#14181c', 4], ['#fff', 2]);
    if (overview.coreLocationId) pen.symbol(STAR, centre(overview.coreLocationId), 14, '#ffd94a', ['#14181c', 2]);
    pen.symbol(RING, centre(overview.locationId), 5, '#c4281c', ['#fff', 4]);
    if (pen.cellPixels < PIXELS_FOR_NAMES) return;
    for (const cell of pen.nearby) {
      pen.name(cell.name, cell.centre, -19);
      pen.name(tallyOf(known.get(cell.id)), cell.centre, 21);
    }
  };
}
