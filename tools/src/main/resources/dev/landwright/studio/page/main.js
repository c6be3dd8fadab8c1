// Starts the page. A view has `load(address, earlier)`, which gives its content, `draw(content)`, `keys` and perhaps `back()`.
import { citadelView } from './citadel/view.js';
import { problem } from './inspector/source.js';
import { mapView } from './map/view.js';
import { playView } from './play/view.js';
import { closeDrawer, showStatus, toggleDrawer } from './reports/status.js';
import { get, remembering } from './shell/api.js';
import { fill, h } from './shell/dom.js';
import { asFailure } from './shell/failure.js';
import { bindKeys } from './shell/keys.js';
import { followPack, onPack, pack } from './shell/pack.js';
import { drawPackChoice } from './shell/pack-choice.js';
import { go, refresh, shown, startStore } from './shell/store.js';
import { faint, part } from './shell/widgets.js';
import { drawWorldChoice, lookForWorlds, stepSeed } from './shell/world-choice.js';

const views = { map: mapView, play: playView, citadel: citadelView };
const viewAt = (address) => (Object.hasOwn(views, address.view) ? address.view : 'map');
const current = () => viewAt(shown().address);
const open = (view) => go({ view: view === 'map' ? null : view });
const NO_OFFERS = { language: { tag: '', languages: [], names: {} }, parameters: [], overrides: [] };
const offersFor = remembering();

/** What the pack offers to every view. */
const loadOffers = (address) =>
  offersFor([pack.stamp, address.lang], async () => {
    const [language, parameters, overrides] = await Promise.all([get('names'), get('parameters'), get('overrides')]);
    return { language, parameters, overrides };
  });

/** A view that is on the screen stays there if its next content fails. Otherwise the failure is shown in its place. */
async function load(address, before) {
  const view = viewAt(address);
  const earlier = before.view === view ? before.content : undefined;
  const [offers, content] = await Promise.allSettled([loadOffers(address), views[view].load(address, earlier)]);
  const thrown = offers.reason ?? content.reason;
  if (thrown && earlier) throw thrown;
  return { view, ...(offers.value ?? NO_OFFERS), ...(thrown ? { failure: asFailure(thrown) } : { content: content.value }) };
}

function draw(state) {
  for (const button of document.querySelectorAll('nav button')) {
    const { view } = button.dataset;
    button.setAttribute('aria-current', view === state.view);
    document.getElementById(`${view}-view`).hidden = view !== state.view || !state.content;
  }
  document.getElementById('world-choice').hidden = state.view === 'citadel';
  drawFailure(state);
  drawWorldChoice(state);
  drawPackChoice(state);
  showStatus();
  if (state.content) views[state.view].draw(state.content);
}

function drawFailure({ failure, address }) {
  const blank = document.getElementById('blank');
  const choices = Object.keys(address).filter((key) => key !== 'view');
  const reset = () => go(Object.fromEntries(choices.map((key) => [key, null])));
  blank.hidden = !failure;
  fill(
    blank,
    failure &&
      part(
        null,
        h('h2', 'This cannot be shown'),
        failure.problems.map((each) => problem(each)),
        faint('The page tries again whenever the pack is saved.'),
        h(
          'div.wrap',
          h('button', { onclick: refresh }, 'Try again'),
          choices.length > 0 && h('button', { onclick: reset }, 'Use the usual choices'),
        ),
      ),
  );
}

for (const button of document.querySelectorAll('nav button')) button.onclick = () => open(button.dataset.view);

/** Whether one was open. */
function closeMenu(unlessAround) {
  const menu = document.querySelector('.menu[open]');
  if (menu && !menu.contains(unlessAround ?? null)) menu.open = false;
  return Boolean(menu);
}

addEventListener('pointerdown', (event) => closeMenu(event.target));

bindKeys(
  [
    ['1', 'The map', () => open('map')],
    ['2', 'Play', () => open('play')],
    ['3', 'The citadel', () => open('citadel')],
    ['[', 'Previous seed', () => stepSeed(-1)],
    [']', 'Next seed', () => stepSeed(1)],
    ['d', 'What the last save changed', () => toggleDrawer('changes')],
    ['p', 'Problems and warnings', () => toggleDrawer('problems')],
    ['u', 'Test results', () => toggleDrawer('tests')],
    ['Escape', 'Close, or step back', () => closeMenu() || closeDrawer() || views[current()].back?.()],
  ],
  views,
  current,
);

let { stamp } = pack;
onPack(() => {
  document.getElementById('pack-name').textContent = pack.name || 'Landwright';
  document.title = `${pack.name || 'Landwright'} · studio`;
  showStatus();
  if (pack.stamp === stamp) return;
  stamp = pack.stamp;
  refresh();
  lookForWorlds();
});
startStore({ load, draw });
followPack();
