// The search box on the map.

import { h } from '../shell/dom.js';
import { named } from '../shell/names.js';
import { go } from '../shell/store.js';
import { words } from '../shell/widgets.js';
import { LEVELS } from './colouring.js';
import { visit, visitDivision } from './visit.js';

const MOST_FOUND = 12;
const input = document.getElementById('search');
const list = document.getElementById('found');
const plain = (text) =>
  text
    .normalize('NFD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();

let world;
let entries;
let found = [];
let chosen = 0;

export function searchIn(shown) {
  if (shown !== world) [world, entries] = [shown, null];
}

function entriesOf() {
  const entry = (kind, name, also, act) => ({ kind, name, texts: [name, also].flat().map(plain), act });
  return [
    ...[...world.templates.values()].map(({ id, name }) =>
      entry('template', named('template', id), [id, name], () => go({ template: id, colour: null })),
    ),
    ...[...world.classes.values()].map(({ id, name }) => entry('class', name, id, () => go({ colour: `class:${id}` }))),
    ...[...world.tags.keys()].map((id) => entry('tag', id, '', () => go({ colour: `tag:${id}` }))),
    ...[...world.facts.keys()].map((id) => entry('fact', id, '', () => go({ colour: `fact:${id}` }))),
    ...LEVELS.toReversed().flatMap((level) =>
      world[`${level}s`].map((each) => entry(words(level), each.name, each.id, () => visitDivision(level, each))),
    ),
    ...world.ground.cells.map((cell) => entry(cell.id, cell.name, cell.id, () => visit(cell))),
  ];
}

/** The tile of a column and a row, as in "12, 30". */
function tilesAt(text) {
  const [, column, row] = text.match(/^\W*(\d+)[\s,;x×]+(\d+)\W*$/) ?? [];
  return world.ground.cells
    .filter(({ tile }) => tile && tile.column === Number(column) && tile.row === Number(row))
    .map((cell) => ({ kind: `column ${cell.tile.column}, row ${cell.tile.row}`, name: cell.name, act: () => visit(cell) }));
}

function find() {
  const wanted = plain(input.value);
  if (wanted) entries ??= entriesOf();
  const rank = ({ texts }) => (texts.includes(wanted) ? 0 : texts.some((text) => text.startsWith(wanted)) ? 1 : 2);
  const matching = wanted ? entries.filter(({ texts }) => texts.some((text) => text.includes(wanted))) : [];
  found = [...tilesAt(input.value), ...matching.sort((a, b) => rank(a) - rank(b))].slice(0, MOST_FOUND);
  chosen = 0;
  show();
}

function show() {
  list.replaceChildren(
    ...found.map((each, index) =>
      h(
        'li',
        { id: `found-${index}`, role: 'option', 'aria-selected': index === chosen, onmousedown: (event) => take(event, each) },
        h('span', each.name),
        h('span.faint', each.kind),
      ),
    ),
  );
  if (!found.length) list.append(h('li.faint', 'Nothing has that name.'));
  list.hidden = !input.value.trim();
  input.setAttribute('aria-expanded', !list.hidden);
  input.setAttribute('aria-activedescendant', `found-${chosen}`);
}

function take(event, entry) {
  event.preventDefault();
  document.querySelector('#map-view .map').focus();
  entry.act();
}

input.oninput = find;
input.onblur = () => {
  input.value = '';
  find();
};
input.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === 'Enter' && found.length) take(event, found[chosen]);
  else if (step && found.length) {
    event.preventDefault();
    chosen = (chosen + step + found.length) % found.length;
    show();
  }
};
