// The author's map: the chart and both panels.
import { Chart } from '../chart/chart.js';
import { inspectorOf } from '../inspector/inspector.js';
import { sameGround, worldKey } from '../shell/address.js';
import { remembering } from '../shell/api.js';
import { fill, fillLater } from '../shell/dom.js';
import { named } from '../shell/names.js';
import { pack } from '../shell/pack.js';
import { address, go, note, shown } from '../shell/store.js';
import { colouringOf } from './colouring.js';
import { controlsOf, hiddenLayers, showLayers } from './controls.js';
import { painterOf } from './painter.js';
import { searchIn } from './search.js';
import { visit, visitNextStart } from './visit.js';
import { World } from './world.js';

const root = document.getElementById('map-view');
const [controls, inspector] = root.querySelectorAll('aside');
const [worldFor, paintFor] = [remembering(), remembering()];
let chart;
let drawn = {};

const content = () => shown().content;

async function load(wanted, earlier) {
  const key = { ...worldKey(wanted), lang: wanted.lang };
  const version = [key, pack.stamp];
  const world = await worldFor(version, () => World.load(key, earlier?.world));
  const template = world.templates.get(wanted.template);
  const paints = await paintFor([version, wanted.colour, wanted.template, wanted.patterns, wanted.hide], async () => {
    const colouring = await colouringOf(world, wanted);
    return { colouring, painter: painterOf(world, colouring, hiddenLayers(wanted), template?.id) };
  });
  return { world, template, cell: world.ground.byId.get(wanted.location), ...paints };
}

function draw({ world, template, cell, colouring, painter }) {
  chart ??= new Chart(root.querySelector('.map'), {
    pick: (picked, byKey) => go({ location: picked?.id }, { fleeting: byKey }),
    moved: (see) => note({ see }),
    describe,
  });
  const { see, tab } = address();
  const subject = [cell?.id, template?.id, tab].join();
  const before = drawn;
  drawn = { world, colouring, subject };
  if (world !== before.world) world.nameCells();
  const move = !before.world || !sameGround(world.key, before.world.key) || see !== chart.camera;
  chart.draw(world.ground, painter, move, see);
  chart.select(cell, !move);
  if (world !== before.world) performance.mark('map painted');
  searchIn(world);
  fill(controls, controlsOf(world, colouring));
  if (world !== before.world || subject !== before.subject || inspector.querySelector('.failure')) {
    fillLater(inspector, subject, inspectorOf(world, cell, template, tab));
  }
}

function describe(cell) {
  const { world, colouring } = drawn;
  const features = (world.featuresAt.get(cell.id) ?? []).map((each) => named('template', each.templateId));
  return [cell.name, cell.tile && `${cell.tile.column}, ${cell.tile.row}`, colouring.describe(cell), ...features]
    .filter(Boolean)
    .join(' · ');
}

async function focus(key, changes = {}) {
  await go(changes, { fleeting: true });
  controls.querySelector(`[data-key="${key}"]`).focus();
}

export const mapView = {
  load,
  draw,
  back: () => go(address().location ? { location: null } : { template: null }),
  keys: [
    ['/', 'Search', () => document.getElementById('search').focus()],
    ['t', 'Choose a template', () => focus('Template')],
    ['c', 'Choose the colours', () => focus('Colour by', { panel: null })],
    ['f', 'Choose Features and layers', () => focus('tab layers', { panel: 'layers' })],
    ['i', 'Go to the inspector', () => inspector.focus()],
    ['s', 'Go to the next start', visitNextStart],
    ['z', 'Zoom to the selection', () => visit(content().cell)],
    ['h', 'Hide or show the changes', () => showLayers(['changes'], hiddenLayers(address()).has('changes'))],
    ...Chart.keys(() => chart),
  ],
};
