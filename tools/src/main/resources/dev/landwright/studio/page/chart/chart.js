// A map that pans and zooms. It is drawn on canvas tiles, so that panning redraws nothing however many Locations there are.
// biome-ignore lint/correctness/noUnresolvedImports: the server takes Leaflet from its jar.
import * as L from '/leaflet/leaflet-src.esm.js';
import { h } from '../shell/dom.js';
import { boxAround, framing, MOST_ZOOM, read, scaleAt, written, zoomAt } from './camera.js';
import { boxOf } from './ground.js';
import { Pen } from './pen.js';

const TILE = 512;
const PLANE = { ...L.CRS.Simple, transformation: L.transformation(1, 0, 1, 0), scale: scaleAt, zoom: zoomAt };
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_PIXELS = 120;
const place = ([x, y]) => L.latLng(y, x);

export class Chart {
  #tiles = new Map();
  #paint;
  #ground;
  #selected;
  #pointer;
  #readout;
  #hears;
  #placing = false;

  /** Where the user has moved it to. Until they do there is none, and it shows all the land. */
  camera;

  /** `pick(cell, byKey)` hears of clicks and arrow keys, and `moved(camera)` of moves; `describe(cell)` words what is under the pointer. */
  constructor(element, hears) {
    this.element = element;
    this.#hears = hears;
    this.map = L.map(element, {
      crs: PLANE,
      minZoom: 0,
      maxZoom: MOST_ZOOM,
      zoomDelta: 4,
      wheelPxPerZoomLevel: 16,
      zoomAnimationThreshold: 12,
      trackResize: false,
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
    this.#readout = element.appendChild(h('p.readout'));

    this.map.on('mousemove', (event) => this.#point(event.originalEvent.buttons ? null : event.containerPoint));
    this.map.on('mouseout', () => this.#point(null));
    this.map.on('click', (event) => {
      element.focus();
      hears.pick(this.#under(event.containerPoint), false);
    });
    this.map.on('moveend', () => {
      if (!this.#placing) this.#remember(written(this.#ground, this.#middle(), this.map.getZoom()));
      this.#outline();
    });
    element.addEventListener('keydown', (event) => this.#steer(event));
    new ResizeObserver(() => element.clientWidth && this.#place()).observe(element);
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

  #middle() {
    const { lng, lat } = this.map.getCenter();
    return [lng, lat];
  }

  #under(pointer) {
    const { lng, lat } = this.map.containerPointToLatLng(pointer);
    return this.#ground.at(lng, lat);
  }

  #point(pointer) {
    this.#pointer = pointer;
    const cell = pointer && this.#under(pointer);
    this.#trace(this.hover, cell);
    this.#readout.textContent = cell ? this.#hears.describe(cell) : '';
  }

  /** The map or what it shows has changed under the pointer. */
  #outline() {
    this.#point(this.#pointer);
    for (const outline of this.selection) this.#trace(outline, this.#selected);
  }

  #trace(outline, cell) {
    const view = this.map.getBounds().pad(1);
    const copy = (ring, shift) => Array.from({ length: ring.length / 2 }, (_, i) => place([ring[2 * i] + shift, ring[2 * i + 1]]));
    outline.setLatLngs(
      cell ? this.#ground.shifts(view.getWest(), view.getEast()).flatMap((shift) => cell.rings.map((ring) => copy(ring, shift))) : [],
    );
  }

  #steer(event) {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.shiftKey) this.map.panBy(direction.map((share) => share * PAN_PIXELS));
    else {
      const next = this.#selected ? this.#ground.nearest(this.#selected.centre, direction) : this.#ground.nearest(this.#middle());
      if (next) this.#hears.pick(next, true);
    }
  }

  #remember(camera) {
    this.camera = camera;
    this.#hears.moved?.(camera);
  }

  #place() {
    const { middle, zoom } = read(this.camera) ?? read(framing(this.#ground, this.#extent(), this.element, 6));
    this.#placing = true;
    this.map.invalidateSize().setView(place(middle), zoom, { animate: false });
    this.#placing = false;
  }

  /** All the land. What a player knows of a wrapped world may lie across the seam. */
  #extent() {
    const { cells, wraps, width } = this.#ground;
    const land = cells.some((cell) => cell.land) ? cells.filter((cell) => cell.land) : cells;
    const [plain, together] = [boxOf(land.map((cell) => cell.box)), boxAround(this.#ground, land)];
    return wraps && together[2] - together[0] < width / 2 ? together : plain;
  }

  /** Paints every tile with `paint(pen)`. With `move`, first moves to the `camera`, or else to all the land. */
  draw(ground, paint, move = false, camera = undefined) {
    if (!move && paint === this.#paint) return;
    this.#ground = ground;
    this.#selected = ground.byId.get(this.#selected?.id);
    if (move) {
      this.#paint = null;
      this.camera = camera;
      this.#place();
    }
    this.#paint = paint;
    for (const [canvas, coords] of this.#tiles) this.#paintTile(canvas, coords);
    this.#outline();
  }

  fit() {
    this.#remember(undefined);
    this.#place();
  }

  /** Outlines a Location. With `follow`, pans to a new one that is out of sight. */
  select(cell, follow = true) {
    const isNew = cell && cell.id !== this.#selected?.id;
    this.#selected = cell;
    if (isNew && follow) this.map.panInside(place(this.#ground.near(cell.centre, this.#middle())), { padding: [12, 12], animate: false });
    this.#outline();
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
