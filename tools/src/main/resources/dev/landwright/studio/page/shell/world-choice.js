// The world, seed, size and parameters in the top bar.
import { address, go } from './address.js';
import { get } from './api.js';
import { showParameters } from './parameters.js';
import { options } from './widgets.js';

const form = document.getElementById('world-choice');
const { world, seed, locations } = form.elements;

const choose = (changes) => go({ ...changes, location: null, at: null });

world.onchange = () => choose({ world: world.selectedIndex ? world.value : null, locations: null });
seed.onchange = () => choose({ seed: seed.value.trim() });
locations.onchange = () => choose({ locations: locations.value.replace(/[\s,.']/g, '') });
for (const button of form.querySelectorAll('[data-step]')) button.onclick = () => stepSeed(button.dataset.step);

export function stepSeed(step) {
  choose({ seed: BigInt([address().seed, seed.placeholder, '1'].find((text) => /^-?\d+$/.test(text))) + BigInt(step) });
}

/** Shows the seed that applies where the address names none. */
export function showUsualSeed(usual) {
  seed.placeholder = usual;
}

export async function showWorldChoice() {
  seed.value = address().seed ?? '';
  locations.value = address().locations ?? '';
  if (!world.length) world.replaceChildren(...options((await get('worlds')).map((name) => [name, name])));
  world.value = address().world ?? world.options[0].value;
  await showParameters();
}
