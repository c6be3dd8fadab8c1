// How the player's map is coloured: by the classes of land, or by one fact wherever it is known.
import { muted, RAMP_GRADIENT, ramp, swatch } from '../chart/paints.js';
import { h } from '../shell/dom.js';
import { go } from '../shell/store.js';
import { exact, fold, number, options, select } from '../shell/widgets.js';
import { coloursOf } from './sides.js';
import { nameOf } from './words.js';

const NOT_KNOWN = '#8b9095';
const SIGNS = ['● you', '★ your Core', '◆ Features', '? clues', '! threats', '▨ only Sighted'];

/** Gives `paint(cell)`, `describe(cell)` and the `legend`. */
export function colouringOf({ known, colours, facts, values }, chosen) {
  const fact = facts.find((each) => each.id === chosen);
  const group = (label, spreads) => {
    const choices = facts.filter((each) => each.spreads === spreads).map(({ id }) => [id, nameOf('fact', id)]);
    return choices.length > 0 && h('optgroup', { label }, options(choices.sort((one, other) => one[1].localeCompare(other[1]))));
  };
  const choose = (id) => go({ fact: id }, { fleeting: true });
  const menu = select(
    'Colour by',
    fact?.id ?? '',
    choose,
    options([['', 'Kinds of land']]),
    group('What spreads', true),
    group('Facts', false),
  );
  if (!fact) return { paint: (cell) => colours[known.get(cell.id).derivedClass?.id] ?? muted(cell), describe: () => '', legend: menu };
  const sorted = Object.values(values).sort((a, b) => a - b);
  const [low, high] = [sorted[0], sorted.at(-1)];
  return {
    paint: ({ id }) => (id in values ? ramp(high > low ? (values[id] - low) / (high - low) : 0) : NOT_KNOWN),
    describe: ({ id }) => `${nameOf('fact', fact.id)} ${id in values ? `${exact(values[id])} ${fact.unit}`.trim() : 'not known'}`,
    legend: [
      menu,
      h('div.ramp', { style: { background: RAMP_GRADIENT } }),
      h('div.line.faint', h('span.grow', number(low)), `${number(high)} ${fact.unit}`),
      h('div.line.faint', swatch(NOT_KNOWN), 'not known'),
    ],
  };
}

export function legendOf(colouring, sitting) {
  const owners = [...coloursOf(sitting)];
  return [
    colouring.legend,
    fold('key', h('span.faint', 'Key'), [
      h(
        'div.wrap',
        SIGNS.map((sign) => h('span', sign)),
      ),
      h(
        'div.wrap',
        owners.map(([faction, colour]) => h('span.line', swatch(colour), owners.length > 1 ? faction : 'your land')),
      ),
    ]),
  ];
}
