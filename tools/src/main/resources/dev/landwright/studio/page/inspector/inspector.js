// The map's right panel: the world, a template, a Location, or a template at a Location.

import { h } from '../shell/dom.js';
import { go } from '../shell/store.js';
import { count, faint, figures, fold, link, number, part, symbol, table } from '../shell/widgets.js';
import { featureAt } from './feature.js';
import { funnelOf } from './funnel.js';
import { locationOf } from './location.js';

export function inspectorOf(world, cell, template, tab) {
  if (cell) return template ? featureAt(world, cell, template) : locationOf(world, cell, tab);
  return template ? funnelOf(world, template) : summaryOf(world);
}

async function summaryOf(world) {
  const { templates } = await world.ask('explain/templates');
  const start = world.ground.byId.get(world.startLocationId);
  const row = ({ templateId, candidates, budget, placed, chiefObstacle }) => [
    h(
      'span.line',
      { title: chiefObstacle && `Chief obstacle: ${chiefObstacle}` },
      symbol(world.familyOf(templateId)),
      link(templateId, () => go({ template: templateId, colour: null })),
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
      faint(start && ['The start is ', link(start.name, () => go({ location: start.id })), '. '], 'Click any Location to inspect it.'),
      world.notes.length > 0 &&
        fold(
          'notes',
          count(world.notes.length, 'note'),
          world.notes.map((note) => faint(note)),
        ),
    ),
    part(null, table(['Template', 'Gate open', 'Budget', 'Placed'], templates.map(row))),
  ];
}
