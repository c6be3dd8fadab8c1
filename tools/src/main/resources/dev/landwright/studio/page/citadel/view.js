// Builds on the citadel of the game in play, or rolls one and steps through its levels.
import { act, guardClicks } from '../play/clicks.js';
import { saveOf, undoOf } from '../play/moves.js';
import { languageAt, sittingAt } from '../play/session.js';
import { seatOf } from '../play/sides.js';
import { get } from '../shell/api.js';
import { fill, h } from '../shell/dom.js';
import { go, shown } from '../shell/store.js';
import { faint, part, tabs } from '../shell/widgets.js';
import { gridOf, sameSpot, spoken } from './grid.js';
import { capsOf, growthOf, plotOf, rollAgain, rollOf, traitsOf } from './panels.js';
import { rolledSite, siteOfGame } from './site.js';

const root = document.getElementById('citadel-view');
const [controls, details] = root.querySelectorAll('aside');
const stage = root.querySelector('.stage');
const SITES = { game: 'Your citadel', rolled: 'Rolled sites' };
let chosen = {};

guardClicks(root);

async function load(wanted) {
  const [sitting, lang] = await Promise.all([sittingAt(wanted), languageAt(wanted)]);
  const founded = sitting && Object.hasOwn(sitting.citadels, sitting.characters[sitting.character]);
  const ofGame = founded && wanted.site !== 'rolled';
  const [tables, site] = await Promise.all([
    get('citadels/tables', { lang }),
    ofGame ? siteOfGame(sitting, lang) : rolledSite(wanted, lang),
  ]);
  return { tables, site, founded, ofGame };
}

const site = () => shown().content.site;
const move = (made) => act(() => site().move(made));
const undo = () => site().canUndo && act(site().undo);
const redo = () => site().canRedo && act(site().redo);
const showLevel = (level) => site().showLevel && level >= 1 && level <= site().view.hardCap && act(() => site().showLevel(level));
const focusPlot = () => stage.querySelector('.plot[aria-pressed=true]').focus();

function choose(at) {
  chosen = { id: site().id, at };
  draw(shown().content);
  focusPlot();
}

function levelsOf({ view: { level, levelReached }, caps }) {
  const step = (revealed, index) =>
    h(
      'button',
      {
        key: `level ${index + 1}`,
        'aria-label': `Level ${index + 1}, with ${revealed} plots`,
        'aria-pressed': index + 1 === level,
        onclick: () => showLevel(index + 1),
      },
      h('b', index + 1),
      h('span.faint', ` · ${revealed} plots`),
    );
  return h(
    'div.wrap.levels',
    h('h2', `Level ${level}`),
    caps?.revealedByLevel.map(step),
    level < levelReached && h('p.warn', `It reached level ${levelReached}, and is back there once its missing buildings stand again.`),
  );
}

function draw({ tables, site, founded, ofGame }) {
  const { view } = site;
  const spots = [...view.plots.map((plot) => plot.at), ...view.unrevealed];
  const selected = chosen.id === site.id && spots.some((spot) => sameSpot(spot, chosen.at)) ? chosen.at : view.core;
  const standing = [...new Set(view.buildings.map((building) => building.kind))];
  fill(
    controls,
    founded && tabs(SITES, ofGame ? 'game' : 'rolled', (id) => go({ site: id === 'game' ? null : id })),
    ofGame ? part(null, faint('This is the citadel of the game in play.'), seatOf(site), h('div.wrap', saveOf(site))) : rollOf(tables),
    traitsOf(view, tables),
  );
  fill(
    stage,
    levelsOf(site),
    h('div.ground', gridOf(view, site.earlier, tables, selected, choose)),
    h(
      'div.line.foot',
      h('p.faint.grow', standing.map((kind) => `${tables.buildings[kind]?.symbol} ${spoken(kind)}`).join(' · ')),
      undoOf(site, { undo, redo }),
    ),
  );
  fill(details, capsOf(view, site.caps, tables), plotOf(view, tables, selected, move), growthOf(view, tables, move));
}

export const citadelView = {
  load,
  draw,
  keys: [
    [']', 'Roll another site', () => rollAgain(1)],
    ['[', 'The site before', () => rollAgain(-1)],
    ['.', 'One level up', () => showLevel(site().view.levelReached + 1)],
    [',', 'One level down', () => showLevel(site().view.levelReached - 1)],
    ['z', 'Undo', undo],
    ['y', 'Redo', redo],
    ['m', 'Go to the grid', focusPlot],
    ['Arrows', 'On the grid: select the next plot'],
    ['i', 'Go to the plot’s buttons', () => details.querySelector('button')?.focus()],
  ],
};
