// The shapes of Locations: where each lies, and which lies across each of its edges.

export class Ground {
  constructor({ width, height, wraps, locations }) {
    this.width = width;
    this.height = height;
    this.wraps = wraps;
    this.cells = locations.map((shape, index) => ({ ...shape, index, box: boxOf(shape.rings), neighbours: new Set() }));
    this.byId = new Map(this.cells.map((cell) => [cell.id, cell]));
    const widths = this.cells.map(({ box }) => Math.sqrt((box[2] - box[0]) * (box[3] - box[1]))).sort((a, b) => a - b);
    this.usualWidth = widths[widths.length >> 1];
    this.joinEdges();
  }

  /** Neighbours share their points exactly, so an edge is known by its middle. */
  joinEdges() {
    const unmatched = new Map();
    for (const cell of this.cells) {
      cell.across = cell.rings.map((ring) => {
        const across = new Array(ring.length / 2 - 1).fill(null);
        for (let edge = 0; edge < across.length; edge++) {
          const middle = this.home((ring[2 * edge] + ring[2 * edge + 2]) / 2) * 2 ** 19 + ring[2 * edge + 1] + ring[2 * edge + 3];
          const other = unmatched.get(middle);
          if (!other) unmatched.set(middle, { cell, across, edge });
          else if (other.cell !== cell) {
            across[edge] = other.cell;
            other.across[other.edge] = cell;
            cell.neighbours.add(other.cell);
            other.cell.neighbours.add(cell);
            unmatched.delete(middle);
          }
        }
        return across;
      });
    }
  }

  /** On a wrapped world, the same place on the copy that begins at 0. */
  home(x) {
    return this.wraps ? x - this.width * Math.floor(x / this.width) : x;
  }

  /** The copy of a point that is nearest to the anchor. */
  near([x, y], anchor) {
    return [this.wraps ? x + this.width * Math.round((anchor[0] - x) / this.width) : x, y];
  }

  /** How far east each copy of the world lies that may show between two edges. A shape can reach into the next copy. */
  shifts(west, east) {
    if (!this.wraps) return [0];
    const [first, last] = [Math.floor(west / this.width - 0.5), Math.floor(east / this.width + 0.5)];
    return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * this.width);
  }

  /** The items of which some copy has its `box` in this one. */
  within(items, [west, north, east, south]) {
    const shifts = this.shifts(west, east);
    return items.filter(({ box }) => box[1] <= south && box[3] >= north && shifts.some((by) => box[0] + by <= east && box[2] + by >= west));
  }

  at(x, y) {
    return this.within(this.cells, [x, y, x, y]).find((cell) => this.shifts(x, x).some((by) => holds(cell.rings, x - by, y)));
  }

  /** The nearest Location that lies more or less in a direction; with none, the nearest at all. */
  nearest([x, y], [east, south] = [0, 0]) {
    let best;
    let least = Infinity;
    for (const cell of this.cells) {
      const [dx, dy] = [this.near(cell.centre, [x, y])[0] - x, cell.centre[1] - y];
      const cost = Math.hypot(dx, dy) + Math.abs(dx * south - dy * east);
      if (cost < least && (dx * east + dy * south > 0 || (!east && !south))) [best, least] = [cell, cost];
    }
    return best;
  }
}

export function boxOf(rings) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const ring of rings) {
    for (let i = 0; i < ring.length; i++) {
      box[i % 2] = Math.min(box[i % 2], ring[i]);
      box[2 + (i % 2)] = Math.max(box[2 + (i % 2)], ring[i]);
    }
  }
  return box;
}

function holds(rings, x, y) {
  let inside = false;
  for (const ring of rings) {
    for (let i = 2; i < ring.length; i += 2) {
      const [x1, y1, x2, y2] = ring.slice(i - 2, i + 2);
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
    }
  }
  return inside;
}
