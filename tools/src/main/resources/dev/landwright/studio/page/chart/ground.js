// The shapes of Locations: where each lies, and which lies across each of its edges.

export class Ground {
  constructor({ width, height, locations }) {
    this.width = width;
    this.height = height;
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
          const middle = (ring[2 * edge] + ring[2 * edge + 2]) * 2 ** 18 + ring[2 * edge + 1] + ring[2 * edge + 3];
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

  at(x, y) {
    return within(this.cells, [x, y, x, y]).find((cell) => holds(cell.rings, x, y));
  }

  /** The nearest Location that lies more or less in a direction; with none, the nearest at all. */
  nearest([x, y], [east, south] = [0, 0]) {
    let best;
    let least = Infinity;
    for (const cell of this.cells) {
      const [dx, dy] = [cell.centre[0] - x, cell.centre[1] - y];
      const cost = Math.hypot(dx, dy) + Math.abs(dx * south - dy * east);
      if (cost < least && (dx * east + dy * south > 0 || (!east && !south))) [best, least] = [cell, cost];
    }
    return best;
  }
}

/** The items whose `box` meets this one. */
export const within = (items, [west, north, east, south]) =>
  items.filter(({ box }) => box[0] <= east && box[2] >= west && box[1] <= south && box[3] >= north);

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
