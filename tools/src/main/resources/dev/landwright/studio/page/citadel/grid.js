// The plots, links and buildings of a citadel.
import { nameOf } from '../play/words.js';
import { h } from '../shell/dom.js';

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const spoken = (id) => nameOf('citadel', id);
export const keyOf = ({ x, y }) => `${x},${y}`;
export const sameSpot = (one, other) => keyOf(one) === keyOf(other);
const area = ({ x, y, width = 1, height = 1 }) => ({ 'grid-area': `${y + 1} / ${x + 1} / span ${height} / span ${width}` });

export const buildingAt = (view, { x, y }) =>
  view.buildings.find((each) => x >= each.x && x < each.x + each.width && y >= each.y && y < each.y + each.height);

/** Plots that were in the fog of the `earlier` view are ringed. */
export function gridOf(view, earlier, tables, selected, choose) {
  const spots = [...view.plots.map((plot) => plot.at), ...view.unrevealed];
  const button = (classes, at, label, style, ...content) =>
    h(
      ['button.plot', ...classes.filter(Boolean)].join('.'),
      {
        key: keyOf(at),
        tabIndex: sameSpot(at, selected) ? 0 : -1,
        title: label,
        'aria-label': `${keyOf(at)}: ${label}`,
        'aria-pressed': sameSpot(at, selected),
        style: { ...area(at), ...style },
        onclick: () => choose(at),
      },
      content,
    );
  const plot = ({ at, ground: { terrain, hazard, deposit, feature }, cutOff }) => {
    const notes = [
      hazard && `! ${spoken(hazard.kind)}`,
      deposit && `${spoken(deposit.resource)} ${deposit.mag}`,
      feature && spoken(feature.id),
    ].filter(Boolean);
    const classes = [hazard && 'hazard', cutOff && 'cut-off', earlier?.unrevealed.some((spot) => sameSpot(spot, at)) && 'fresh'];
    const colour = `color-mix(in srgb, #${tables.terrainColours[terrain]?.replace('#', '') ?? 'ccc'} 65%, white)`;
    return button(
      classes,
      at,
      [spoken(terrain), ...notes, spoken(buildingAt(view, at)?.kind)].filter(Boolean).join(', '),
      { 'background-color': colour },
      h('span', sameSpot(at, view.core) ? '★Core' : spoken(terrain)),
      h('span', h('b', notes.join(', '))),
    );
  };
  const size = (axis) => Math.max(...spots.map((spot) => spot[axis])) + 1;
  return h(
    'div.grid',
    { style: { '--columns': size('x'), '--rows': size('y') }, onkeydown: (event) => steer(event, spots, selected, choose) },
    view.plots.map(plot),
    view.unrevealed.map((at) => button(['fog'], at, 'in the fog', {}, '?')),
    view.links.map(linkOf),
    view.buildings.map((building) =>
      h('div.building', { style: area(building) }, h('span', h('b', tables.buildings[building.kind]?.symbol), ` ${building.level}`)),
    ),
  );
}

function linkOf({ from, to, cleared }) {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  const span = { x, y, width: Math.abs(from.x - to.x) + 1, height: Math.abs(from.y - to.y) + 1 };
  return h(
    cleared ? 'div.gap.cleared' : 'div.gap',
    { style: area(span), title: cleared ? 'A cleared link' : 'A link that must be cleared' },
    cleared ? (from.y === to.y ? '↔' : '↕') : '✕',
  );
}

function steer(event, spots, from, choose) {
  const [east, south] = DIRECTIONS[event.key] ?? [];
  if (east === undefined) return;
  event.preventDefault();
  const ahead = (spot) => (spot.x - from.x) * east + (spot.y - from.y) * south;
  const cost = (spot) => ahead(spot) + 3 * Math.abs((spot.x - from.x) * south + (spot.y - from.y) * east);
  const next = spots.filter((spot) => ahead(spot) > 0).sort((a, b) => cost(a) - cost(b))[0];
  if (next) choose(next);
}
