// Draws on one tile of a map. Places are in the ground's units; widths and radii are in pixels.
// On a wrapped world, whatever is drawn is drawn on every copy that the tile shows.

/** How far a symbol or a name may reach beyond its Location. */
const MARGIN_PIXELS = 90;

/** By each tile's canvas: a copy of its lowest layers, and all that they were drawn from. */
const backdrops = new WeakMap();

export class Pen {
  constructor(canvas, ground, left, top, size, scale) {
    this.context = canvas.getContext('2d');
    this.ground = ground;
    Object.assign(this, { left, top, scale });
    const box = (margin) => [left - margin, top - margin, left + size + margin, top + size + margin].map((edge) => edge / scale);
    this.box = box(4);
    this.nearby = ground.within(ground.cells, box(MARGIN_PIXELS));
    this.cells = ground.within(this.nearby, this.box);
    this.shifts = ground.shifts(this.box[0], this.box[2]).map((shift) => shift * scale);
    this.cellPixels = ground.usualWidth * scale;
    const density = canvas.width / size;
    this.context.setTransform(density, 0, 0, density, -left * density, -top * density);
    this.context.clearRect(left, top, size, size);
    this.context.lineJoin = this.context.lineCap = 'round';
  }

  /** Runs `draw` on a clear tile, unless the tile has kept its result for a list of the very same `inputs`. */
  backdrop(inputs, draw) {
    const { canvas } = this.context;
    const kept = backdrops.get(canvas);
    if (kept?.inputs.length === inputs.length && kept.inputs.every((each, index) => each === inputs[index])) {
      this.context.save();
      this.context.resetTransform();
      this.context.drawImage(kept.copy, 0, 0);
      this.context.restore();
      return;
    }
    draw();
    const copy = new OffscreenCanvas(canvas.width, canvas.height);
    copy.getContext('2d').drawImage(canvas, 0, 0);
    backdrops.set(canvas, { inputs, copy });
  }

  /** `paintOf` gives a colour, a pattern or nothing. One path for each paint leaves no seams within it. */
  fill(paintOf) {
    const paths = new Map();
    for (const cell of this.cells) {
      const paint = paintOf(cell);
      if (!paint) continue;
      if (!paths.has(paint)) paths.set(paint, new Path2D());
      const path = paths.get(paint);
      for (const ring of cell.rings) {
        path.moveTo(ring[0] * this.scale, ring[1] * this.scale);
        for (let i = 2; i < ring.length; i += 2) path.lineTo(ring[i] * this.scale, ring[i + 1] * this.scale);
      }
    }
    for (const [paint, path] of paths) {
      this.context.fillStyle = paint;
      this.context.fill(this.#copies(path), 'evenodd');
    }
  }

  /** Strokes each edge for which `parts(cell, other)` holds, once for each [colour, width]. `other` is null at the rim. */
  borders(parts, ...strokes) {
    const path = new Path2D();
    for (const cell of this.cells) {
      cell.rings.forEach((ring, index) => {
        let drawing = false;
        cell.across[index].forEach((other, edge) => {
          const wanted = parts(cell, other);
          if (wanted && !drawing) path.moveTo(ring[2 * edge] * this.scale, ring[2 * edge + 1] * this.scale);
          if (wanted) path.lineTo(ring[2 * edge + 2] * this.scale, ring[2 * edge + 3] * this.scale);
          drawing = wanted;
        });
      });
    }
    this.stroke(path, strokes);
  }

  /** Each line is a list of points, between which it takes the short way round. */
  lines(lines, ...strokes) {
    const path = new Path2D();
    for (const points of lines) {
      let last;
      for (const point of points) {
        const next = this.ground.near(point, last ?? point);
        path[last ? 'lineTo' : 'moveTo'](next[0] * this.scale, next[1] * this.scale);
        last = next;
      }
    }
    this.stroke(path, strokes);
  }

  /** `shape` is a Path2D with a radius of about 1. */
  symbol(shape, [x, y], radius, colour, ...strokes) {
    const path = new Path2D();
    path.addPath(shape, { a: radius, d: radius, e: x * this.scale, f: y * this.scale });
    this.stroke(path, strokes);
    if (colour) {
      this.context.fillStyle = colour;
      this.context.fill(this.#copies(path));
    }
  }

  name(text, [x, y], below = 0) {
    Object.assign(this.context, { font: `11px ${FONT}`, textAlign: 'center', textBaseline: 'middle', lineWidth: 3 });
    Object.assign(this.context, { strokeStyle: 'rgb(255 255 255 / 75%)', fillStyle: '#1c2024' });
    for (const shift of this.shifts) {
      const place = [text, x * this.scale + shift, y * this.scale + below, 2 * MARGIN_PIXELS];
      this.context.strokeText(...place);
      this.context.fillText(...place);
    }
  }

  /** Copies meet on a whole pixel, or a hairline would show between them. */
  picture(image) {
    for (const shift of this.shifts) {
      const [west, east] = [shift, shift + this.ground.width * this.scale].map(Math.round);
      this.context.drawImage(image, west, 0, east - west, this.ground.height * this.scale);
    }
  }

  stroke(path, strokes) {
    const copies = this.#copies(path);
    for (const [colour, width] of strokes) {
      this.context.strokeStyle = colour;
      this.context.lineWidth = width;
      this.context.stroke(copies);
    }
  }

  #copies(path) {
    if (!this.ground.wraps) return path;
    const copies = new Path2D();
    for (const shift of this.shifts) copies.addPath(path, { e: shift });
    return copies;
  }
}

const FONT = getComputedStyle(document.documentElement).fontFamily;

export const RING = new Path2D('M1 0A1 1 0 1 0 -1 0A1 1 0 1 0 1 0');
