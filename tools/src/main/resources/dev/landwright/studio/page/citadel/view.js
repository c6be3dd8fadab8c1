// Rolls a citadel, steps through its levels and builds on it.
import { get } from '../shell/api.js';
import { fill, h } from '../shell/dom.js';
import { attempt } from '../shell/notice.js';
import { faint, words } from '../shell/widgets.js';
import { gridOf } from './grid.js';
import { capsOf, growthOf, plotOf, rollAgain, rollOf, traitsOf } from './panels.js';
import { siteInHand } from './site.js';

const root = document.getElementById('citadel-view');
const [controls, details] = root.querySelectorAll('aside');
const stage = root.querySelector('.stage');
let tables, site, selected;
let acting = Promise.resolve();

/** One change at a time, each on the result of the last. */
function act(change) {
  acting = acting.then(() => attempt(change)).then(draw);
}

const move = (made) => act(() => site.move(made));
const focusPlot = () => stage.querySelector('.plot[aria-pressed=true]').focus();

const stepLevel = (step) => act(() => site.showLevel?.(Math.max(1, Math.min(site.view.hardCap, site.view.levelReached + step))));

const rise = () => act(async () => {
  if (!site.view.upgrade) await site.move({ action: 'BEGIN_UPGRADE', now: 0 });
  await site.move({ action: 'COMPLETE_UPGRADE', now: site.view.upgrade.completesAt });
});

function choose(at) {
  selected = at;
  draw();
  focusPlot();
}

function levelsOf({ view, caps }) {
  if (!caps) return h('h2', `Level ${view.level}`);
  const level = (revealed, index) =>
    h('button', { key: `level ${index + 1}`, 'aria-pressed': index + 1 === view.levelReached, onclick: () => act(() => site.showLevel(index + 1)) },
      h('b', `Level ${index + 1}`), h('span.faint', ` · ${revealed} plots`));
  return h('div.wrap', caps.revealedByLevel.map(level));
}

function draw() {
  const { view } = site;
  const standing = [...new Set(view.buildings.map((building) => building.kind))];
  fill(controls, rollOf(tables, !site.caps), traitsOf(view, tables));
  fill(stage,
    levelsOf(site),
    h('div.ground', gridOf(view, site.earlier, tables, selected, choose)),
    h('div.line',
      faint(standing.map((kind) => `${tables.buildings[kind]?.symbol} ${words(kind)}`).join(' · ')),
      site.undo && h('button', { key: 'undo', 'aria-disabled': !site.earlier, onclick: () => act(() => site.undo()) }, 'Undo')));
  fill(details, capsOf(view, site.caps, tables), plotOf(view, tables, selected, move), growthOf(view, tables, rise));
}

export const citadelView = {
  load: async (wanted) => ({ tables: await get('citadels/tables'), site: await siteInHand(wanted) }),
  draw(loaded) {
    if (loaded.site !== site) selected = loaded.site.view.core;
    ({ tables, site } = loaded);
    draw();
  },
  keys: [
    [']', 'Roll another site', () => rollAgain(1)],
    ['[', 'The site before', () => rollAgain(-1)],
    ['.', 'One level up', () => stepLevel(1)],
    [',', 'One level down', () => stepLevel(-1)],
    ['z', 'Undo', () => act(() => site.undo?.())],
    ['m', 'Go to the grid', focusPlot],
    ['Arrows', 'On the grid: select the next plot'],
    ['i', 'Go to the plot’s buttons', () => details.querySelector('button')?.focus()],
  ],
};
