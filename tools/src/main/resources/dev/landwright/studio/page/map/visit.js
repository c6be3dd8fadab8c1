// Goes to places, and brings them into view.
import { boxAround, closeUp, framing } from '../chart/camera.js';
import { address, go, shown } from '../shell/store.js';
import { link } from '../shell/widgets.js';

const MARGIN_PIXELS = 40;
const world = () => shown().content.world;

export const visit = (cell) => cell && go({ location: cell.id, see: closeUp(world().ground, cell, address().see) });

export const linkTo = (cell) => link(cell.name, () => visit(cell), cell.id);

/** `level` is "province", "area" or "region". */
export function visitDivision(level, division) {
  const { ground } = world();
  const cells = ground.cells.filter((cell) => world().labels(cell)[level].id === division.id);
  const see = framing(ground, boxAround(ground, cells), document.querySelector('#map-view .map'), MARGIN_PIXELS);
  return go({ colour: `${level}:${division.id}`, see });
}

/** The start after the one that is selected. */
export function visitNextStart() {
  const { starts } = world();
  const selected = starts.findIndex((start) => start.locationId === address().location);
  return visit(starts[(selected + 1) % starts.length]?.cell);
}
