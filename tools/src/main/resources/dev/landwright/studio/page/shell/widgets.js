// The pieces that panels are made of.
import { h } from './dom.js';

export const number = (value, digits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2) =>
  value.toLocaleString('en', { maximumFractionDigits: digits });

/** With all the decimals that are stored, for a number that a rule may compare. */
export const exact = (value) => number(value, 3);

export const signed = (value, written = number) => (value > 0 ? '+' : '') + written(value).replace('-', '−');

export const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;

/** HAB_DOME as "Hab dome". */
export const words = (id) => id.charAt(0).toUpperCase() + id.slice(1).toLowerCase().replaceAll('_', ' ');

export const part = (title, ...children) => h('section.part', title && h('h3', title), children);

/** Nothing at all if there are no items. */
export const listing = (title, items) => items.length > 0 && part(title, items);

export const link = (text, onclick, key = text) => h('button.link', { onclick, key }, text);

export const faint = (...text) => h('p.faint', text);

export const sign = (holds) =>
  h(`span.sign.${holds ? 'good' : 'bad'}`, { role: 'img', 'aria-label': holds ? 'yes' : 'no' }, holds ? '✓' : '✕');

export const bar = (share) =>
  h(share < 0 ? 'span.bar.bad' : 'span.bar', h('span', { style: { width: `${Math.min(1, Math.abs(share)) * 100}%` } }));

export const reading = (name, value, share) =>
  h('div.line', h('span.grow', name), share !== undefined && bar(share), h('span.number.value', value));

export const figures = (...pairs) =>
  h(
    'div.figures',
    pairs.map(([value, name]) => h('div', h('div.figure', value), faint(name))),
  );

export const fold = (key, summary, content, open = false) =>
  h('details', { key, open }, h('summary.line', { key: `${key} summary` }, summary), h('div', content));

/** A panel that drops from the top bar. Only one is open at a time. */
export const menu = (key, summary, ...content) =>
  h('details.menu', { key, name: 'menu' }, h('summary', { key: `${key} summary` }, summary), h('div', content));

export const tabs = (names, current, choose) =>
  h(
    'div.tabs',
    Object.entries(names).map(([id, name]) =>
      h('button', { key: `tab ${id}`, 'aria-pressed': id === current, onclick: () => choose(id) }, name),
    ),
  );

export const check = (key, checked, change, ...label) =>
  h('label.line', h('input', { type: 'checkbox', key, checked, onchange: (event) => change(event.target.checked) }), label);

export const options = (pairs) => pairs.map(([value, text]) => h('option', { value }, text));

export function select(key, value, change, ...choices) {
  const element = h('select', { key, 'aria-label': key, onchange: (event) => change(event.target.value) }, choices);
  element.value = value;
  return element;
}

export const field = (name, control) => h('label.field', h('span', name), control);

export const table = (headings, rows) =>
  h(
    'table',
    h(
      'thead',
      h(
        'tr',
        headings.map((heading, column) => h(column ? 'th.number' : 'th', heading)),
      ),
    ),
    h(
      'tbody',
      rows.map((row) =>
        h(
          'tr',
          row.map((cell, column) => h(column ? 'td.number' : 'td', cell)),
        ),
      ),
    ),
  );

export function symbol(family) {
  const svg = (tag) => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const [picture, path] = [svg('svg'), svg('path')];
  picture.setAttribute('viewBox', '-1.25 -1.25 2.5 2.5');
  picture.setAttribute('class', 'symbol');
  path.setAttribute('d', family.path);
  path.setAttribute('fill', family.colour);
  picture.append(path);
  return picture;
}

/** Lists of items, by the key that each one gives, in the order first met. */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
