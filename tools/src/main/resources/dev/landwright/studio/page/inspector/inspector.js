// The map's right panel: the world, a template, a Location, or a template at a Location.

import { linkTo } from '../map/visit.js';
import { h } from '../shell/dom.js';
import { named } from '../shell/names.js';
import { go } from '../shell/store.js';
import { count, faint, figures, fold, link, number, part, symbol, table } from '../shell/widgets.js';
import { featureAt } from './feature.js';
import { funnelOf } from './funnel.js';
import { locationOf } from './location.js';
import { startsOf } from './starts.js';

export function inspectorOf(world, cell, template, tab) {
  if (cell) return template ? featureAt(world, cell, template) : locationOf(world, cell, tab);
  return template ? funnelOf(world, template) : summaryOf(world);
}

async function summaryOf(world) {
  const { templates } = await world.ask('explain/templates');
  const start = world.starts.length === 1 && world.starts[0].cell;
  const row = ({ templateId, candidates, budget, placed, chiefObstacle }) => [
    h(
      'span.line',
      { title: chiefObstacle && `Chief obstacle: ${chiefObstacle}` },
      symbol(world.familyOf(templateId)),
      link(named('template', templateId), () => go({ template: templateId, colour: null })),
    ),
    number(candidates),
    number(budget),
    placed ? number(placed) : h('b.bad', 'none'),
  ];
  return [
    part(
      null,
      h('h2', `Seed ${world.seed}`),
      figures(
        [number(world.locations.length), 'Locations'],
        [number(world.features.length), 'Features'],
        [number(world.provinces.length), 'Provinces'],
      ),
      faint(start && ['The start is ', linkTo(start), '. '], 'Click any Location to inspect it.'),
      world.notes.length > 0 &&
        fold(
          'notes',
          count(world.notes.length, 'note'),
          world.notes.map((note) => faint(note)),
        ),
    ),
    startsOf(world),
    part(null, table(['Template', 'Gate open', 'Budget', 'Placed'], templates.map(row))),
  ];
}
