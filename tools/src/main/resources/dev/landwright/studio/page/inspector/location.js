// One Location: its Features and the templates that lost, its facts, and why it has its class and tags.

import { LEVELS } from '../map/colouring.js';
import { visitDivision } from '../map/visit.js';
import { h } from '../shell/dom.js';
import { named } from '../shell/names.js';
import { go } from '../shell/store.js';
import { bar, count, exact, faint, fold, grouped, link, number, part, sign, symbol, tabs } from '../shell/widgets.js';
import { byHand, handAt } from './hand.js';
import { closer } from './heading.js';
import { rule } from './source.js';

const TABS = { features: 'Features', facts: 'Facts', labels: 'Classes and tags' };
const WIDEST_BAR = 1e4;
const SHUT = ['gate closed', 'wrong kind of Location', 'no pin chose it'];

export async function locationOf(world, cell, wantedTab) {
  const tab = Object.hasOwn(TABS, wantedTab) ? wantedTab : 'features';
  const query = { location: cell.id };
  const [here, why, hand] = await Promise.all([world.ask('location', query), world.ask('explain/location', query), handAt(world, cell)]);
  const start = world.starts.find((each) => each.cell === cell);
  const labels = world.labels(cell);
  const chip = (text, colour) => h('button.chip', { key: colour, title: 'Show it on the map', onclick: () => go({ colour }) }, text);
  return [
    part(
      null,
      h(
        'div.line',
        h('h2.grow', cell.name),
        start && h('span.chip.good', world.starts.length > 1 ? `start ${start.number}` : 'start'),
        closer('Location', { location: null }),
      ),
      faint(
        [
          cell.id,
          cell.tile && `column ${cell.tile.column}, row ${cell.tile.row}`,
          why.kind,
          `${number(here.areaSquareMetres / 1e6)} km²`,
          `at ${why.at}`,
          labels.inZone && world.legend.zoneName,
          labels.share && `share of start ${labels.share.number}`,
        ]
          .filter(Boolean)
          .join(' · '),
      ),
      faint(
        LEVELS.toReversed().map((level, index) => [
          index > 0 && ' › ',
          link(labels[level].name, () => visitDivision(level, labels[level]), level),
          ` (${labels[level].id})`,
        ]),
      ),
      dataOf(why.data),
      h(
        'div.wrap',
        chip(h('b', world.className(labels.derivedClass)), `class:${labels.derivedClass}`),
        labels.tags.map((tag) => chip(tag, `tag:${tag}`)),
      ),
    ),
    byHand(world, cell, hand, why.byHand),
    tabs(TABS, tab, (id) => go({ tab: id }, { fleeting: true })),
    { features: featuresOf, facts: factsOf, labels: labelsOf }[tab](world, here, why),
  ];
}

const dataOf = (data) =>
  Object.keys(data).length > 0 &&
  faint(
    Object.entries(data)
      .map(([name, value]) => `${name} ${value}`)
      .join(' · '),
  );

function featuresOf(world, here, why) {
  const titled = (id) => [
    symbol(world.familyOf(id)),
    h(
      'span.grow',
      link(named('template', id), () => go({ template: id })),
    ),
  ];
  const byOutcome = grouped(why.templates, (each) => each.outcome);
  const lost = [...byOutcome.keys()].filter((outcome) => outcome !== 'placed' && !SHUT.includes(outcome)).sort();
  // A reason that few templates share is the more telling.
  const byReason = (outcome) =>
    [...grouped(byOutcome.get(outcome), (each) => each.reason)].sort(([, one], [, other]) => one.length - other.length);
  const group = ([reason, all]) =>
    h(
      'div',
      faint(reason),
      all.map((each) => h('div.line', titled(each.templateId))),
    );
  const list = (outcome) =>
    fold(
      outcome,
      [h('span.grow', outcome), h('span.faint', byOutcome.get(outcome).length)],
      byReason(outcome).map(group),
      outcome === SHUT[0],
    );
  const placed = (feature) =>
    h(
      'div.card',
      h('div.line', titled(feature.templateId), h('span.chip', feature.discovery)),
      h('p', byOutcome.get('placed').find((each) => each.templateId === feature.templateId).reason),
      faint(['strength', 'quality', 'risk'].map((trait) => `${trait} ${exact(feature[trait])}`).join(' · ')),
      dataOf(feature.data),
    );
  return [
    part(`${count(here.features.length, 'Feature')}, room for ${why.capacity}`, here.features.map(placed)),
    lost.length > 0 &&
      part(
        'Gate open, but not placed',
        h(
          'div',
          lost.map((outcome) => list(outcome)),
        ),
      ),
    part(
      'Shut out',
      h(
        'div',
        SHUT.filter((outcome) => byOutcome.has(outcome)).map((outcome) => list(outcome)),
      ),
    ),
  ];
}

function factsOf(world, here, why) {
  const origins = new Map(why.figures.map(({ fact, origin }) => [fact, faint(origin)]));
  const row = ({ id, description, unit, min, max }) =>
    h(
      'button.line',
      { key: id, title: `${description}\nClick to colour the map by it.`, onclick: () => go({ colour: `fact:${id}` }) },
      h(here.facts[id] ? 'span.grow.cut' : 'span.grow.cut.faint', id),
      (!unit || unit === '%') && max - min <= WIDEST_BAR && bar((here.facts[id] - min) / (max - min)),
      h('span.number.value', `${exact(here.facts[id])} ${unit}`),
    );
  const change = ({ fact, before, after }) =>
    h('div.line', h('span.grow.cut', fact), h('span.number', `${exact(before)} → ${exact(after)}`));
  return [
    why.changes.length > 0 &&
      part(
        'Changed after placement',
        faint(`By ${why.changedBy.join(', ') || 'Features nearby'}. Gates saw the earlier values.`),
        h('div', why.changes.map(change)),
      ),
    ...[...grouped(world.facts.values(), (fact) => fact.group)].sort().map(([group, facts]) =>
      part(
        group,
        h(
          'div',
          facts.map((fact) => [row(fact), origins.get(fact.id)]),
        ),
      ),
    ),
  ];
}

function labelsOf(_world, _here, why) {
  const list = (kind, labels) =>
    h(
      'div',
      labels
        .toSorted((a, b) => b.given - a.given)
        .map(({ id, given, byHand: setByHand, rules }) =>
          fold(
            `${kind} ${id}`,
            [sign(given), h(given ? 'b' : 'span.faint', id)],
            setByHand
              ? faint(given ? 'It is set by hand.' : 'Another class is set by hand.')
              : rules.length
                ? rules.map(rule)
                : faint('No rule gives it.'),
            kind === 'class' && id === why.derivedClass,
          ),
        ),
    );
  return [part('Classes; the first that matches is shown', list('class', why.classes)), part('Tags', list('tag', why.tags))];
}
