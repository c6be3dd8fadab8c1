// The world, seed, size and parameters in the top bar.
import { drawParameters } from './parameters.js';
import { asked, go } from './store.js';
import { options } from './widgets.js';

const form = document.getElementById('world-choice');
const { world, seed, locations } = form.elements;

world.onchange = () => go({ world: world.selectedIndex ? world.value : null, locations: null });
seed.onchange = () => go({ seed: seed.value.trim() });
locations.onchange = () => go({ locations: locations.value.replace(/[\s,.']/g, '') });
for (const button of form.querySelectorAll('[data-step]')) button.onclick = () => stepSeed(button.dataset.step);

export function stepSeed(step) {
  go({ seed: BigInt([asked().seed, seed.placeholder, '1'].find((text) => /^-?\d+$/.test(text))) + BigInt(step) });
}

export function drawWorldChoice({ address, worlds, parameters, content }) {
  seed.value = address.seed ?? '';
  if (!address.seed && content?.world) seed.placeholder = content.world.seed;
  locations.value = address.locations ?? '';
  world.replaceChildren(...options(worlds.map((name) => [name, name])));
  world.value = address.world ?? worlds[0];
  drawParameters(parameters);
}
