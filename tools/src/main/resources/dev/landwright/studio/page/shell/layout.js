// How the world is cut, whether it wraps and how many starts it has, in a menu of the top bar.
import { h } from './dom.js';
import { go } from './store.js';
import { count, faint, menu, options, select } from './widgets.js';

const CUTS = [
  ['', 'Default'],
  ['irregular', 'Irregular'],
  ['hex', 'Hexes'],
  ['square', 'Squares'],
];
const WRAPS = [
  ['', 'Default'],
  ['true', 'Yes'],
  ['false', 'No'],
];
const FIRST_GRID = { columns: 48, rows: 30 };
const FIRST_COUNT = 1200;

const row = (name, ...controls) => h('label.line', h('span.grow', name), controls);

const whole = (key, value, change, placeholder = '') =>
  h('input', {
    key,
    'aria-label': key,
    value: value ?? '',
    placeholder,
    inputMode: 'numeric',
    onchange: (event) => change(event.target.value.replace(/[\s,.']/g, '')),
  });

const gridOf = (tiles) => tiles?.toLowerCase().match(/(?<shape>hex|square)\s*:\s*(?<columns>\d+)\D+(?<rows>\d+)/)?.groups;

/** `world` is the one on the map, if any: it knows what the defaults came to. */
export function layoutMenu({ tiles, locations, wrap, starts }, world) {
  const grid = gridOf(tiles ?? world?.tiles);
  const cutTo = (changes) => {
    const { shape, columns, rows } = { ...FIRST_GRID, ...grid, ...changes };
    go({ tiles: `${shape}:${columns}x${rows}`, locations: null });
  };
  const cutInto = (amount) => go({ tiles: null, locations: amount });
  const choose = (shape) =>
    shape === 'irregular' ? cutInto(world?.locations.length ?? FIRST_COUNT) : shape ? cutTo({ shape }) : cutInto(null);
  const chosen = [
    tiles?.replace(':', ' '),
    locations && count(Number(locations), 'Location'),
    wrap === 'true' && 'wraps',
    starts && count(Number(starts), 'start'),
  ];
  return menu(
    'layout',
    chosen.filter(Boolean).join(', ') || 'Layout',
    row('Shape of Locations', select('Shape of Locations', tiles ? grid?.shape : locations ? 'irregular' : '', choose, options(CUTS))),
    grid
      ? row(
          'Columns and rows',
          whole('Columns', grid.columns, (columns) => cutTo({ columns })),
          '×',
          whole('Rows', grid.rows, (rows) => cutTo({ rows })),
        )
      : row('About how many', whole('Locations', locations, cutInto, world?.locations.length)),
    row(
      'East and west edges meet',
      select('East and west edges meet', wrap ?? '', (to) => go({ wrap: to }), options(WRAPS)),
    ),
    row(
      'Starts',
      whole('Starts', starts, (amount) => go({ starts: amount }), world?.starts.length),
    ),
    faint('What is left empty or at Default is up to the pack and the map.'),
  );
}
