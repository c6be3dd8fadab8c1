// The pack's parameters, in a panel under the top bar.
import { settings } from './address.js';
import { fill, h } from './dom.js';
import { address, asked, go } from './store.js';
import { options } from './widgets.js';

const panel = document.getElementById('parameters');

addEventListener('pointerdown', (event) => {
  if (!panel.contains(event.target)) panel.open = false;
});

function choose(id, value) {
  const chosen = Object.entries({ ...settings(asked()), [id]: value }).filter(([, text]) => text !== '');
  go({
    set: chosen
      .map((pair) => pair.join('='))
      .sort()
      .join(','),
  });
}

function input({ id, min, max, choices, value }) {
  const names = Object.keys(choices);
  const typed = settings(address())[id];
  if (!names.length) {
    const onchange = (event) => choose(id, event.target.value.trim().replace(',', '.'));
    return [
      h('input', { key: id, inputMode: 'decimal', placeholder: value, value: typed ?? '', onchange }),
      h('small', `${min} to ${max}`),
    ];
  }
  const nameOf = (wanted) => names.find((name) => name.toLowerCase() === String(wanted).toLowerCase() || choices[name] === Number(wanted));
  const onchange = (event) => choose(id, event.target.value === nameOf(value) ? '' : event.target.value);
  const select = h('select', { key: id, onchange }, options(names.map((name) => [name, name])));
  select.value = nameOf(typed ?? value) ?? '';
  return select;
}

export function drawParameters(parameters) {
  const count = Object.keys(settings(address())).length;
  panel.hidden = !parameters.length && !count;
  panel.firstChild.textContent = count ? `Parameters (${count} set)` : 'Parameters';
  fill(
    panel.lastChild,
    parameters.map((each) => [h('label', h('span', each.name), input(each)), h('p', each.description)]),
    count > 0 && h('button', { type: 'button', onclick: () => go({ set: null }) }, 'Reset all'),
  );
}
