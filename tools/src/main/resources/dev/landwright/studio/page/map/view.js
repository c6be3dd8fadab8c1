// The author's map: the chart and both panels.
import { Chart } from '../chart/chart.js';
import { inspectorOf } from '../inspector/inspector.js';
import { worldKey } from '../shell/address.js';
import { remembering } from '../shell/api.js';
import { fill, fillLater } from '../shell/dom.js';
import { pack } from '../shell/pack.js';
import { address, go, shown } from '../shell/store.js';
import { colouringOf } from './colouring.js';
import { controlsOf, hiddenLayers, showLayers } from './controls.js';
import { painterOf } from './painter.js';
import { searchIn } from './search.js';
import { World } from './world.js';

const root = document.getElementById('map-view');
const [controls, inspector] = root.querySelectorAll('aside');
const [worldFor, paintFor] = [remembering(), remembering()];
let chart, painted, framed;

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
  chart ??= new Chart(root.querySelector('.map'), { pick: (picked, byKey) => go({ location: picked?.id }, { fleeting: byKey }), describe });
  const frame = JSON.stringify(world.key);
  if (painter !== painted) chart.draw(world.ground, painter, frame !== framed);
  [painted, framed] = [painter, frame];
  chart.select(cell);
  searchIn(world, visit);
  fill(controls, controlsOf(world, colouring));
  fillLater(inspector, [cell?.id, template?.id, address().tab].join(), inspectorOf(world, cell, template, address().tab));
}

function describe(cell) {
  const { world, colouring } = content();
  return [cell.name, colouring.describe(cell), ...(world.featuresAt.get(cell.id) ?? []).map((each) => each.templateId)].join(' · ');
}

function visit(cell) {
  if (!cell) return;
  chart.zoomTo(cell);
  go({ location: cell.id });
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
    ['s', 'Select the start', () => visit(content().world.ground.byId.get(content().world.startLocationId))],
    ['z', 'Zoom to the selection', () => visit(content().cell)],
    ['h', 'Hide or show the changes', () => showLayers(['changes'], hiddenLayers(address()).has('changes'))],
    ...Chart.keys(() => chart),
  ],
};
