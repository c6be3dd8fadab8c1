// What the last save changed, in the pack and in the world.

import { h } from '../shell/dom.js';
import { named } from '../shell/names.js';
import { go } from '../shell/store.js';
import { count, faint, fold, link, number, part, signed } from '../shell/widgets.js';

const MOST_LISTED = 200;
const MOST_UNFOLDED = 10;

export function summaryOf(changes) {
  if (!changes.sameGround) return `new ground, with ${count(changes.featuresAfter, 'Feature')} for ${number(changes.featuresBefore)}`;
  const tally = (noun, ...kinds) =>
    kinds
      .filter((kind) => changes[kind].length)
      .map((kind, index) => `${index ? number(changes[kind].length) : count(changes[kind].length, noun)} ${kind}`)
      .join(', ');
  return (
    [
      tally('Feature', 'added', 'removed', 'moved', 'altered'),
      tally('Location', 'reclassified', 'retagged'),
      changes.facts.length > 0 && `${count(changes.facts.length, 'fact')} shifted`,
      changes.classData.length > 0 && 'data of classes changed',
      changes.zonesMoved && 'zones moved',
      changes.starts.length > 1 ? `${changes.starts.length} starts moved` : changes.starts.length > 0 && 'start moved',
      changes.shares > 0 && `${count(changes.shares, 'Location')} in another share`,
      changes.fairness.length > 0 && 'fairness changed',
      changes.byHand.length > 0 && `${count(changes.byHand.length, 'hand edit')} changed`,
    ]
      .filter(Boolean)
      .join(' · ') || 'this world is the same'
  );
}

/** Which saves a world's changes are of. Where there are `faults`, a later save has had no effect. */
export const savesOf = ({ saves }, faults) =>
  `Last ${saves > 1 ? `${saves} ` : ''}${faults.length ? 'good ' : ''}save${saves > 1 ? 's' : ''}`;

export function changesOf(world, faults) {
  if (!world?.changes) return part('Changes', faint('Save a rule or a catalog, and what it changes in this world is listed here.'));
  const { counts, added, removed, moved, altered, reclassified, retagged, facts, starts, fairness, byHand } = world.changes;
  const at = (each) => link(each.locationName, () => go({ location: each.locationId, template: each.template ?? null }));
  const list = (title, items, word) =>
    items.length > 0 &&
    fold(
      title,
      [title, h('span.faint', number(items.length))],
      h(
        'div',
        items.slice(0, MOST_LISTED).map((item) => h('p', word(item))),
        items.length > MOST_LISTED && faint('… and more, which "landwright diff --json" lists.'),
      ),
      items.length <= MOST_UNFOLDED,
    );
  const place = (id) => (world.cell(id) ? link(world.cell(id).name, () => go({ location: id })) : 'nowhere');
  const spread = (scores) => (scores ? `${number(scores.worst)} to ${number(scores.best)}` : 'not measured');
  const standing = (each) => [named('template', each.template), ' at ', at(each)];
  const edit = ({ kind, subject, before, after, note }) =>
    h(
      'p',
      h('b', subject),
      ` ${kind}`,
      (before || after) && [': ', h('code.faint', before), before && after && ' → ', h('code', after)],
      note && h('span.warn', ` ${note}`),
    );
  return part(
    savesOf(world, faults),
    world.edits.slice(0, MOST_LISTED).map(edit),
    world.edits.length > MOST_LISTED && faint(`… and ${count(world.edits.length - MOST_LISTED, 'more edit')}.`),
    world.edits.length === 0 && faint('No rule or definition differs.'),
    h(
      'div.wrap',
      counts.map(({ template, before, after }) =>
        h(
          'button.chip',
          { key: template, onclick: () => go({ template, location: null, colour: null }) },
          named('template', template),
          ' ',
          h('b', `${before} → ${after}`),
        ),
      ),
    ),
    h(
      'div',
      list('By hand', byHand, (sentence) => sentence),
      list('Starts', starts, ({ before, after }) => ['From ', place(before), ' to ', place(after)]),
      list('Fairness, worst start to best', fairness, ({ measure, before, after }) => `${measure}: ${spread(before)} → ${spread(after)}`),
      list('Added', added, standing),
      list('Removed', removed, standing),
      list('Moved', moved, ({ from, to, kilometres }) => [
        named('template', from.template),
        ' from ',
        at(from),
        ' to ',
        at(to),
        `, ${kilometres} km`,
      ]),
      list('Altered', altered, standing),
      list('Reclassified', reclassified, (each) => [at(each), `: ${world.className(each.before)} → ${world.className(each.after)}`]),
      list('Retagged', retagged, (each) => [
        at(each),
        ': ',
        [...each.gained.map((tag) => `+${tag}`), ...each.lost.map((tag) => `−${tag}`)].join(' '),
      ]),
      list(
        'Facts shifted',
        facts,
        ({ fact, locations, greatest }) => `${fact} at ${count(locations, 'Location')}, by up to ${signed(greatest)}`,
      ),
    ),
    faint(
      'On the map, + is a Feature that came and − one that went. An outline marks any other change to a Location’s class, tags or Features.',
    ),
  );
}
