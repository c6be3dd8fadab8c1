// The ways to colour the map. Each gives `paint(cell)`, `describe(cell)` and a legend, and may give `pattern(cell)`, `outlined(cell)`,
// or a `level` with `titles`.

import { boxAround } from '../chart/camera.js';
import { CHOSEN, hatch, MUTED_LAND, muted, NEIGHBOURLY, RAMP_GRADIENT, ramp, SHARES, swatch } from '../chart/paints.js';
import { h } from '../shell/dom.js';
import { go } from '../shell/store.js';
import { count, exact, faint, grouped, number, words } from '../shell/widgets.js';
import { visit } from './visit.js';

const GATE_CLOSED = 'gate closed';
const CLOSED = '#d6d0c0';

export const LEVELS = ['province', 'area', 'region'];

export function kindOf(colour = '') {
  const [kind, ...id] = colour.split(':');
  return [kind, id.join(':')];
}

/** A choice that the pack no longer has falls back to classes. */
export async function colouringOf(world, { colour, template, patterns }) {
  const [kind, id] = kindOf(colour);
  if (!colour && world.templates.has(template)) return byProspects(world, await world.ask('prospects', { template }));
  if (kind === 'fact' && world.facts.has(id)) return byFact(world, world.facts.get(id), await world.ask('fact', { fact: id }));
  if (kind === 'tag' && world.tags.has(id)) return byTag(world, world.tags.get(id));
  if (LEVELS.includes(kind)) return byLevel(world, kind, id);
  if (kind === 'share' && world.starts.length > 1) return byShare(world);
  return byClass(world, kind === 'class' && world.classes.get(id), Boolean(patterns));
}

const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const entry = (paints, name, amount) => [swatch(...paints), h('span.grow.cut', name), h('span.faint.number', number(amount))];

const scale = (low, high, unit = '') => [
  h('div.ramp', { style: { background: RAMP_GRADIENT } }),
  h('div.line.faint', h('span.grow', exact(low)), `${exact(high)} ${unit}`),
];

function rangeOf(values) {
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const high = values.reduce((a, b) => Math.max(a, b), low);
  return { low, high, paint: (value) => ramp(high > low ? (value - low) / (high - low) : 0) };
}

function byClass(world, only, patterned) {
  const members = grouped(world.ground.cells, (cell) => world.labels(cell).derivedClass);
  const classes = [...world.classes.values()].sort((a, b) => b.priority - a.priority);
  const patternOf = new Map(classes.map((each, index) => [each.id, patterned && hatch(index)]));
  const shown = (cell) => world.classes.get(world.labels(cell).derivedClass);
  const row = (each) =>
    h(
      'button.line',
      {
        key: `class ${each.id}`,
        title: `${each.description}\nClick to show it alone.`,
        'aria-pressed': each === only,
        onclick: () => go({ colour: each === only ? 'class' : `class:${each.id}` }),
      },
      entry(each === only ? [CHOSEN] : [each.colour, patternOf.get(each.id)], each.name, members.get(each.id)?.length ?? 0),
    );
  return {
    choice: 'class',
    shaded: true,
    paint: (cell) => (only ? shown(cell) === only && CHOSEN : shown(cell)?.colour) || muted(cell),
    pattern: (cell) => !only && patternOf.get(shown(cell)?.id),
    describe: (cell) => world.className(world.labels(cell).derivedClass),
    legend: () => h('div', classes.map(row), members.has('') && h('div.line', entry([MUTED_LAND], 'No class', members.get('').length))),
  };
}

function byTag(world, tag) {
  const has = (cell) => world.labels(cell).tags.includes(tag.id);
  const amount = world.ground.cells.filter(has).length;
  return {
    choice: `tag:${tag.id}`,
    shaded: true,
    paint: (cell) => (has(cell) ? CHOSEN : muted(cell)),
    describe: (cell) => (has(cell) ? tag.id : `not ${tag.id}`),
    legend: () => [
      h(
        'div',
        h('div.line', entry([CHOSEN], 'Has it', amount)),
        h('div.line', entry([MUTED_LAND], 'Lacks it', world.locations.length - amount)),
      ),
      faint(tag.description),
    ],
  };
}

function byFact(world, fact, values) {
  const applies = (cell) => fact.on === 'any' || cell.land === (fact.on === 'land');
  const { low, high, paint } = rangeOf(world.ground.cells.filter(applies).map((cell) => values[cell.index]));
  return {
    choice: `fact:${fact.id}`,
    paint: (cell) => (applies(cell) ? paint(values[cell.index]) : muted(cell)),
    describe: (cell) => `${fact.id} ${exact(values[cell.index])} ${fact.unit}`,
    legend: () => [h('div', scale(low, high, fact.unit)), faint(fact.description)],
  };
}

function byProspects(world, { outcomes, staticScores }) {
  const open = staticScores.filter((score) => score >= 0);
  const { low, high, paint } = rangeOf(open);
  // As in the inspector's funnel, a pin that stands where its gate is closed counts as lost at the gate.
  const lossAt = (index) => (outcomes[index] === 'placed' ? GATE_CLOSED : outcomes[index]);
  const lossPaint = (cell) => (lossAt(cell.index) === GATE_CLOSED ? CLOSED : muted(cell));
  const shut = grouped(
    [...outcomes.keys()].filter((index) => staticScores[index] < 0),
    lossAt,
  );
  return {
    choice: '',
    paint: (cell) => (staticScores[cell.index] >= 0 ? paint(staticScores[cell.index]) : lossPaint(cell)),
    describe: ({ index }) => outcomes[index] + (staticScores[index] < 0 ? '' : `, static score ${exact(staticScores[index])}`),
    legend: () => [
      h('p', `Its gate is open at ${count(open.length, 'Location')}.`, open.length > 0 && ' Their static scores:'),
      open.length > 0 && h('div', scale(low, high)),
      h(
        'div',
        [...shut].map(([loss, all]) => h('div.line', entry([lossPaint(world.ground.cells[all[0]])], capital(loss), all.length))),
      ),
    ],
  };
}

function middleOf(ground, cells) {
  const [west, north, east, south] = boxAround(ground, cells);
  const middle = [(west + east) / 2, (north + south) / 2];
  const distance = ({ centre }) => Math.hypot(ground.near(centre, middle)[0] - middle[0], centre[1] - middle[1]);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

export const shareColour = ({ number }) => SHARES[(number - 1) % SHARES.length];

function byShare(world) {
  const startOf = (cell) => world.labels(cell).share;
  const row = (start) =>
    h(
      'button.line',
      { key: start.locationId, onclick: () => visit(start.cell) },
      entry([shareColour(start)], `${start.number} ${start.cell.name}`, start.share.length),
    );
  return {
    choice: 'share',
    level: 'share',
    shaded: true,
    paint: (cell) => (startOf(cell) ? shareColour(startOf(cell)) + (cell.land ? '' : '70') : muted(cell)),
    describe: (cell) => (startOf(cell) ? `share of start ${startOf(cell).number}` : 'in no share'),
    legend: () => [h('div', world.starts.map(row)), faint('A share is the Locations that count as a start’s own.')],
  };
}

function byLevel(world, level, chosenId) {
  const divisionOf = (cell) => world.labels(cell)[level];
  const members = grouped(world.ground.cells, divisionOf);
  const colours = new Map();
  for (const [division, cells] of members) {
    const taken = new Set(cells.flatMap((cell) => [...cell.neighbours].map((other) => colours.get(divisionOf(other)))));
    colours.set(division, NEIGHBOURLY.find((colour) => !taken.has(colour)) ?? MUTED_LAND);
  }
  return {
    choice: level,
    level,
    outlined: (cell) => divisionOf(cell).id === chosenId,
    titles: new Map([...members].map(([division, cells]) => [middleOf(world.ground, cells), { name: division.name, cells: cells.length }])),
    shaded: true,
    paint: (cell) => (cell.land ? colours.get(divisionOf(cell)) : muted(cell)),
    describe: (cell) => divisionOf(cell).name,
    legend: () => faint(`${count(members.size, words(level))}. The colours only tell neighbours apart.`),
  };
}
