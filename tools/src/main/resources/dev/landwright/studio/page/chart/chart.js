// A map that pans and zooms. It is drawn on canvas tiles, so that panning redraws nothing however many Locations there are.
// biome-ignore lint/correctness/noUnresolvedImports: the server takes Leaflet from its jar.
import * as L from '/leaflet/leaflet-src.esm.js';
import { h } from '../shell/dom.js';
import { boxOf } from './ground.js';
import { Pen } from './pen.js';

const TILE = 512;
/** Small steps let the whole world fit the window closely, with every step drawn sharp. */
const STEPS_PER_DOUBLING = 8;
const scaleAt = (zoom) => 2 ** (zoom / STEPS_PER_DOUBLING - 8);
const PLANE = {
  ...L.CRS.Simple,
  transformation: L.transformation(1, 0, 1, 0),
  scale: scaleAt,
  zoom: (scale) => (Math.log2(scale) + 8) * STEPS_PER_DOUBLING,
};
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_PIXELS = 120;
const place = ([x, y]) => L.latLng(y, x);

export class Chart {
  #tiles = new Map();
  #paint;
  #ground;
  #selected;

  /** `pick(cell, byKey)` hears of clicks and arrow keys; `describe(cell)` words what is under the pointer. */
  constructor(element, { pick, describe }) {
    this.element = element;
    this.map = L.map(element, {
      crs: PLANE,
      minZoom: 0,
      maxZoom: 80,
      zoomDelta: 4,
      wheelPxPerZoomLevel: 16,
      zoomAnimationThreshold: 12,
      keyboard: false,
      boxZoom: false,
      doubleClickZoom: false,
      fadeAnimation: false,
      attributionControl: false,
      zoomControl: false,
    }).setView([0, 0], 0);
    L.control.zoom({ position: 'topright' }).addTo(this.map);
    this.#addTiles();
    const outline = (color, weight) => L.polygon([], { color, weight, fill: false, interactive: false }).addTo(this.map);
    this.hover = outline('#fff', 1.5);
    this.selection = [outline('#fff', 5), outline('#14181c', 2.5)];

    const readout = element.appendChild(h('p.readout'));
    const under = (event) => this.#ground?.at(event.latlng.lng, event.latlng.lat);
    const point = (cell) => {
      trace(this.hover, cell);
      readout.textContent = cell ? describe(cell) : '';
    };
    this.map.on('mousemove', (event) => event.originalEvent.buttons || point(under(event)));
    this.map.on('mouseout', () => point(null));
    this.map.on('click', (event) => {
      element.focus();
      pick(under(event), false);
    });
    element.addEventListener('keydown', (event) => this.#steer(event, pick));
    new ResizeObserver(() => element.clientWidth && this.map.invalidateSize()).observe(element);
  }

  #addTiles() {
    const layer = L.gridLayer({ tileSize: TILE, updateWhenZooming: false, updateWhenIdle: false, updateInterval: 50 });
    layer.createTile = (coords) => {
      const size = Math.round(TILE * devicePixelRatio);
      const canvas = h('canvas', { width: size, height: size });
      this.#tiles.set(canvas, coords);
      this.#paintTile(canvas, coords);
      return canvas;
    };
    layer.on('tileunload', (event) => this.#tiles.delete(event.tile)).addTo(this.map);
  }

  #paintTile(canvas, { x, y, z }) {
    if (this.#paint) this.#paint(new Pen(canvas, this.#ground, x * TILE, y * TILE, TILE, scaleAt(z)));
  }

  #steer(event, pick) {
    const direction = DIRECTIONS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#ground) return;
    if (direction && event.shiftKey) this.map.panBy(direction.map((share) => share * PAN_PIXELS));
    else if (direction) {
      const { lng, lat } = this.map.getCenter();
      const next = this.#selected ? this.#ground.nearest(this.#selected.centre, direction) : this.#ground.nearest([lng, lat]);
      if (next) pick(next, true);
    } else return;
    event.preventDefault();
  }

  /** Paints every tile again with `paint(pen)`. With `refit`, first brings all the land into view. */
  draw(ground, paint, refit = false) {
    this.#ground = ground;
    if (refit) {
      this.#paint = null;
      this.fit();
    }
    this.#paint = paint;
    this.#tiles.forEach((coords, canvas) => this.#paintTile(canvas, coords));
  }

  fit() {
    const anyLand = this.#ground.cells.some((cell) => cell.land);
    const [west, north, east, south] = boxOf(this.#ground.cells.filter((cell) => cell.land || !anyLand).map((cell) => cell.box));
    this.map.invalidateSize();
    this.map.fitBounds([place([west, north]), place([east, south])], { animate: false, padding: [6, 6], maxZoom: this.#zoomFor(160) });
  }

  #zoomFor(cellPixels) {
    return Math.round(PLANE.zoom(cellPixels / this.#ground.usualWidth));
  }

  /** Outlines a Location, and pans if it is out of sight. */
  select(cell) {
    if (cell && cell.id !== this.#selected?.id) this.map.panInside(place(cell.centre), { padding: [40, 40] });
    this.#selected = cell;
    this.selection.forEach((outline) => trace(outline, cell));
  }

  zoomTo(cell) {
    if (cell) this.map.setView(place(cell.centre), Math.max(this.map.getZoom(), this.#zoomFor(100)), { animate: false });
  }

  /** The shortcuts that every map has. */
  static keys(chart) {
    return [
      ['m', 'Go to the map', () => chart().element.focus()],
      ['Arrows', 'On the map: select the next Location'],
      ['Shift+Arrows', 'On the map: pan'],
      ['+', 'Zoom in', () => chart().map.zoomIn()],
      ['-', 'Zoom out', () => chart().map.zoomOut()],
      ['0', 'Show it all', () => chart().fit()],
    ];
  }
}

function trace(outline, cell) {
  const points = (ring) => Array.from({ length: ring.length / 2 }, (_, i) => place(ring.slice(2 * i, 2 * i + 2)));
  outline.setLatLngs(cell ? cell.rings.map(points) : []);
}
