// Starts the page: shows the view that the address names, and tells it of each change to the address or the pack.
import { address, go, onAddress } from './shell/address.js';
import { attempt } from './shell/notice.js';
import { bindKeys } from './shell/keys.js';
import { followPack, onPack } from './shell/pack.js';
import { closeDrawer, showStatus, toggleDrawer } from './reports/status.js';
import { showWorldChoice, stepSeed } from './shell/world-choice.js';
import { citadelView } from './citadel/view.js';
import { mapView } from './map/view.js';
import { playView } from './play/view.js';
import { loadNames } from './shell/names.js';

const views = { map: mapView, play: playView, citadel: citadelView };
const current = () => (Object.hasOwn(views, address().view) ? address().view : 'map');
const open = (view) => go({ view: view === 'map' ? null : view });

function show() {
  for (const button of document.querySelectorAll('nav button')) {
    const shown = button.dataset.view === current();
    button.setAttribute('aria-current', shown);
    document.getElementById(`${button.dataset.view}-view`).hidden = !shown;
    button.onclick = () => open(button.dataset.view);
  }
  document.getElementById('world-choice').hidden = current() === 'citadel';
  showStatus();
  attempt(showWorldChoice);
  attempt(views[current()].show);
}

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
    ['Escape', 'Close, or step back', () => closeDrawer() || views[current()].back?.()],
  ],
  views,
  current,
);

let stamp;
onPack((pack) => {
  document.getElementById('pack-name').textContent = pack.name || 'Landwright';
  Object.assign(document.getElementById('mods'), {
    textContent: (pack.mods ?? []).map((mod) => `+ ${mod.id}`).join(' '),
    title: (pack.mods ?? []).map((mod) => `${mod.id} ${mod.version}`).join('\n'),
  });
  document.title = `${pack.name || 'Landwright'} · studio`;
  showStatus();
  if (pack.stamp !== stamp) {
    stamp = pack.stamp;
    if (pack.revision > 0) loadNames().then(show);
  }
});
onAddress(show);
followPack();
