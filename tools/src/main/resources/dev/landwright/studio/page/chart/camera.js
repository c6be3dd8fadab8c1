// Where a map looks, written as "x,y,zoom": the place in its middle, in the ground's units, and a step of zoom.
import { boxOf } from './ground.js';

/** Small steps let the whole world fit the window closely, with every step drawn sharp. */
const STEPS_PER_DOUBLING = 8;
const CLOSE_UP_PIXELS = 100;
const WIDEST_CELL_PIXELS = 160;
export const MOST_ZOOM = 80;

export const scaleAt = (zoom) => 2 ** (zoom / STEPS_PER_DOUBLING - 8);

export const zoomAt = (scale) => (Math.log2(scale) + 8) * STEPS_PER_DOUBLING;

export const written = (ground, [x, y], zoom) => [ground.home(x), y, zoom].map(Math.round).join();

/** Nothing for a text that is no camera. */
export function read(camera = '') {
  const [x, y, zoom] = camera.split(',').map(Number);
  return [x, y, zoom].every(Number.isFinite) ? { middle: [x, y], zoom: Math.round(zoom) } : undefined;
}

/** Never zooms out from the `present` camera. */
export const closeUp = (ground, cell, present) =>
  written(ground, cell.centre, Math.max(read(present)?.zoom ?? 0, zoomAt(CLOSE_UP_PIXELS / ground.usualWidth)));

/** The closest view of a box that fits an element. */
export function framing(ground, [west, north, east, south], element, margin) {
  const [across, down] = [element.clientWidth, element.clientHeight].map((side) => Math.max(1, side - 2 * margin));
  const scale = Math.min(across / (east - west), down / (south - north), WIDEST_CELL_PIXELS / ground.usualWidth);
  return written(ground, [(west + east) / 2, (north + south) / 2], Math.floor(zoomAt(scale)));
}

/** Of Locations that lie together, perhaps across the seam. */
export function boxAround(ground, cells) {
  const shifted = ({ box, centre }) => {
    const shift = ground.near(centre, cells[0].centre)[0] - centre[0];
    return [box[0] + shift, box[1], box[2] + shift, box[3]];
  };
  return boxOf(cells.map(shifted));
}
