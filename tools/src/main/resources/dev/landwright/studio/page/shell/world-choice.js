// The world, seed, layout and parameters in the top bar.
import { get } from './api.js';
import { fill, h } from './dom.js';
import { layoutMenu } from './layout.js';
import { parametersMenu } from './parameters.js';
import { asked, go, shown } from './store.js';
import { options, select } from './widgets.js';

const panel = document.getElementById('world-choice');
let worlds = [];

/** The seed that applies where the address names none, as the map last showed it. */
let usualSeed;

/** A new map in the pack's folder is no edit, so the studio sends no word of it. The old list serves if this fails. */
export async function lookForWorlds() {
  const found = await get('worlds').catch(() => worlds);
  if (found.join('/') === worlds.join('/')) return;
  worlds = found;
  drawWorldChoice(shown());
}

addEventListener('focus', lookForWorlds);
for (const type of ['pointerenter', 'focusin']) panel.addEventListener(type, lookForWorlds);

export const stepSeed = (step) => go({ seed: BigInt([asked().seed, usualSeed, '1'].find((text) => /^-?\d+$/.test(text))) + BigInt(step) });

/** A layout that suited one map may not suit the next. */
const chooseWorld = (name) => go({ world: name === worlds[0] ? null : name, locations: null, tiles: null, wrap: null });

export function drawWorldChoice({ address, parameters = [], content }) {
  if (!address.seed) usualSeed = content?.world?.seed ?? usualSeed;
  const step = (by, name, key, sign) =>
    h('button', { key: name, 'aria-label': name, title: `${name} (${key})`, onclick: () => stepSeed(by) }, sign);
  fill(
    panel,
    h('label', 'World', select('World', address.world ?? worlds[0], chooseWorld, options(worlds.map((name) => [name, name])))),
    h(
      'label',
      'Seed',
      h('input', {
        key: 'Seed',
        name: 'seed',
        inputMode: 'numeric',
        autocomplete: 'off',
        value: address.seed ?? '',
        placeholder: usualSeed ?? 'usual',
        onchange: (event) => go({ seed: event.target.value.trim() }),
      }),
    ),
    h('span.steps', step(-1, 'Previous seed', '[', '‹'), step(1, 'Next seed', ']', '›')),
    layoutMenu(address, content?.world),
    parametersMenu(address, parameters),
  );
}
