// The author's map: keeps the chart and both panels in step with the address and the pack.
import { Chart } from '../chart/chart.js';
import { inspectorOf } from '../inspector/inspector.js';
import { reportWorld, reportWorldProblems } from '../reports/status.js';
import { address, go, worldKey } from '../shell/address.js';
import { Refused, serially } from '../shell/api.js';
import { fill } from '../shell/dom.js';
import { attempt } from '../shell/notice.js';
import { pack } from '../shell/pack.js';
import { showUsualSeed } from '../shell/world-choice.js';
import { colouringOf } from './colouring.js';
import { controlsOf, hiddenLayers, showLayers } from './controls.js';
import { painterOf } from './painter.js';
import { searchIn } from './search.js';
import { World } from './world.js';

const root = document.getElementById('map-view');
const [controls, inspector] = root.querySelectorAll('aside');
let chart, world, colouring, loadedAs, paintedAs, inspectedAs;

const selected = () => world?.ground.byId.get(address().location);

function visit(cell) {
  if (!cell) return;
  chart.zoomTo(cell);
  go({ location: cell.id });
}

async function load() {
  const wanted = JSON.stringify([worldKey(), pack.stamp]);
  if (wanted === loadedAs) return;
  try {
    world = await World.load(worldKey(), world);
  } catch (failure) {
    if (!(failure instanceof Refused)) throw failure;
    reportWorldProblems(failure.problems);
    return;
  } finally {
    loadedAs = wanted;
  }
  world.relief.onload = () => {
    paintedAs = null;
    attempt(show);
  };
  if (!worldKey().seed) showUsualSeed(world.seed);
  searchIn(world, visit);
  paintedAs = null;
}

let framed;

async function paint() {
  const { colour, template, patterns, hide } = address();
  const wanted = JSON.stringify([colour, template, patterns, hide]);
  if (wanted === paintedAs) return;
  paintedAs = wanted;
  colouring = await colouringOf(world, address());
  const frame = JSON.stringify(world.key);
  chart.draw(world.ground, painterOf(world, colouring, hiddenLayers(), world.templates.has(template) && template), frame !== framed);
  framed = frame;
  reportWorld(world);
}

const inspect = serially(async () => {
  const { location, template, tab } = address();
  const subject = JSON.stringify([location, template, tab]);
  fill(inspector, await inspectorOf(world, selected(), world.templates.get(template), tab));
  if (subject !== inspectedAs) inspector.scrollTop = 0;
  inspectedAs = subject;
});

const show = serially(async () => {
  chart ??= new Chart(root.querySelector('.map'), {
    pick: (cell, byKey) => go({ location: cell?.id ?? null }, { fleeting: byKey }),
    describe: (cell) =>
      [cell.name, colouring.describe(cell), ...(world.featuresAt.get(cell.id) ?? []).map((each) => each.templateId)].join(' · '),
  });
  await load();
  if (!world || root.hidden) return;
  await paint();
  fill(controls, controlsOf(world, colouring));
  chart.select(selected());
  attempt(inspect);
});

async function focus(key, changes = {}) {
  go(changes, { fleeting: true });
  await show();
  controls.querySelector(`[data-key="${key}"]`).focus();
}

export const mapView = {
  show,
  back: () => go(address().location ? { location: null } : { template: null }),
  keys: [
    ['/', 'Search', () => document.getElementById('search').focus()],
    ['t', 'Choose a template', () => focus('Template')],
    ['c', 'Choose the colours', () => focus('Colour by', { panel: null })],
    ['f', 'Choose Features and layers', () => focus('tab layers', { panel: 'layers' })],
    ['i', 'Go to the inspector', () => inspector.focus()],
    ['s', 'Select the start', () => visit(world.ground.byId.get(world.startLocationId))],
    ['z', 'Zoom to the selection', () => visit(selected())],
    ['h', 'Hide or show the changes', () => showLayers(['changes'], hiddenLayers().has('changes'))],
    ...Chart.keys(() => chart),
  ],
};
