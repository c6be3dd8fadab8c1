// How the world's Locations narrow to those that hold a template.

import { linkTo } from '../map/visit.js';
import { h } from '../shell/dom.js';
import { figures, grouped, listing, number, part, reading } from '../shell/widgets.js';
import { changedByMods, templateHeading } from './heading.js';
import { placeOf, verdict } from './source.js';

export async function funnelOf(world, template) {
  const [funnel, mods] = await Promise.all([world.ask('explain/template', { template: template.id }), changedByMods(template)]);
  const visit = (entry) => linkTo(world.cell(entry.locationId));
  const ranked = (entry) =>
    h(
      'div.line',
      h('span.grow', visit(entry)),
      h('span.faint', entry.rank ? `rank ${entry.rank}` : 'by hand, gate closed'),
      h('span.number.value', entry.staticScore.toFixed(3)),
    );
  const share = (name, amount) => reading(name, number(amount), amount / funnel.locations);
  return [
    part(null, templateHeading(world, template), figures([funnel.placed.length, 'Locations hold it'], [funnel.budget, 'is its budget'])),
    listing(
      'Counts',
      funnel.counts.map((sentence) => h('p', sentence)),
    ),
    part(
      'Locations left after each test',
      h(
        'div',
        share('All', funnel.locations),
        funnel.stages.map(({ outcome, lost, left }) => share([outcome, h('span.faint', ` −${number(lost)}`)], left)),
        funnel.pastGate > 0 &&
          share(['by hand, though its gate is closed', h('span.faint', ` +${number(funnel.pastGate)}`)], funnel.placed.length),
      ),
    ),
    listing(
      'Locations that meet each condition',
      [...grouped(funnel.conditions, (each) => each.rule)].map(([name, conditions]) =>
        h(
          'div',
          h('p', conditions[0].forbids && [h('span.chip.bad', 'forbids'), ' '], name, ' ', placeOf(conditions[0].at)),
          conditions.map((each) => share(h('code', each.condition), each.locations)),
        ),
      ),
    ),
    funnel.placed.length > 0 && part('Placed, by static score', h('div', funnel.placed.map(ranked))),
    listing(
      'Best that lost',
      funnel.runnersUp.map((entry) => h('div', ranked(entry), h('p.faint', entry.reason))),
    ),
    listing(
      'Nearest to opening its gate',
      funnel.nearestToGate.map((entry) =>
        h(
          'div',
          visit(entry),
          entry.failed.map((each) => verdict(each)),
        ),
      ),
    ),
    mods,
  ];
}
