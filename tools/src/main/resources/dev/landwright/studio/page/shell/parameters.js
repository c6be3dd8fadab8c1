// The pack's parameters, in a menu of the top bar.
import { settings } from './address.js';
import { h } from './dom.js';
import { asked, go } from './store.js';
import { faint, menu, options } from './widgets.js';

function choose(id, value) {
  const chosen = Object.entries({ ...settings(asked()), [id]: value }).filter(([, text]) => text !== '');
  go({
    set: chosen
      .map((pair) => pair.join('='))
      .sort()
      .join(','),
  });
}

function input({ id, min, max, choices, value }, typed) {
  const names = Object.keys(choices);
  const key = `set ${id}`;
  if (!names.length) {
    const onchange = (event) => choose(id, event.target.value.trim().replace(',', '.'));
    return [h('small', `${min} to ${max}`), h('input', { key, inputMode: 'decimal', placeholder: value, value: typed ?? '', onchange })];
  }
  const nameOf = (wanted) => names.find((name) => name.toLowerCase() === String(wanted).toLowerCase() || choices[name] === Number(wanted));
  const onchange = (event) => choose(id, event.target.value === nameOf(value) ? '' : event.target.value);
  const select = h('select', { key, onchange }, options(names.map((name) => [name, name])));
  select.value = nameOf(typed ?? value) ?? '';
  return select;
}

export function parametersMenu(address, parameters) {
  const chosen = settings(address);
  const count = Object.keys(chosen).length;
  return (
    parameters.length + count > 0 &&
    menu(
      'parameters',
      count ? `Parameters (${count} set)` : 'Parameters',
      parameters.map((each) => [h('label.line', h('span.grow', each.name), input(each, chosen[each.id])), faint(each.description)]),
      count > 0 && h('button', { type: 'button', onclick: () => go({ set: null }) }, 'Reset all'),
    )
  );
}
