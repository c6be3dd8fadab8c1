// The play view's right panel: a Location as the player knows it.
import { h } from '../shell/dom.js';
import { address, go } from '../shell/store.js';
import { count, exact, faint, fold, link, number, part, reading, signed, tabs } from '../shell/widgets.js';
import { activityOf, blockersOf, keyOf } from './activity.js';
import { inEarlierOrder } from './clicks.js';
import { joined, nameOf } from './words.js';

const TABS = { activities: 'Activities', land: 'The land', channels: 'Channels' };
const RISKS = { HOSTILE: 'hostile', BARS_ROUTE: 'bars the way', SPREADS: 'spreads', ESCALATES: 'grows worse', STRIKES: 'strikes:' };
const THE_LOCATION = '';

/**
 * The order of the cards, by handle, and of the activities. At first, steps of quests lead and what is blocked comes last.
 * After that all keeps its `earlier` place, even the activity that was just `attempted` and is no longer offered.
 */
export function arrange(dossier, earlier = { handles: [], activities: [] }, attempted = null) {
  const leads = (activity) => activity.chainId !== null;
  const offered = Object.values(dossier.activities)
    .flat()
    .sort((a, b) => leads(b) - leads(a) || a.foundingStep - b.foundingStep || b.available - a.available);
  const done = attempted?.locationId === dossier.locationId && !offered.some((each) => keyOf(each) === keyOf(attempted));
  const handles = new Set([
    ...offered.filter(leads).map((each) => each.handle),
    ...dossier.threatIds,
    THE_LOCATION,
    ...dossier.hintedFeatureIds,
    ...dossier.visibleFeatureIds,
  ]);
  return {
    handles: inEarlierOrder([...handles], earlier.handles, String),
    activities: inEarlierOrder(done ? [...offered, { ...attempted, done }] : offered, earlier.activities, keyOf),
  };
}

/** `route` is null where the character stands. */
export function dossierOf({ dossier, route, arranged, overview }, moves) {
  const tab = Object.hasOwn(TABS, address().page) ? address().page : 'activities';
  return [
    part(
      null,
      h('div.line', h('h2.grow', dossier.name), dossier.actorPresent && h('span.chip.good', 'you are here')),
      controlOf(dossier, overview.factionId),
      h(
        'div.wrap',
        dossier.derivedClass && h('b.chip', dossier.derivedClass.name),
        dossier.tags.map((tag) => h('span.chip', nameOf('tag', tag))),
      ),
      route && journeyOf(route, dossier, moves),
    ),
    tabs(TABS, tab, (id) => go({ page: id }, { fleeting: true })),
    { activities: activitiesOf, land: landOf, channels: channelsOf }[tab](dossier, arranged, moves),
  ];
}

function controlOf({ knowledgeState, kind, control }, faction) {
  const { controlState, controlRouteState, routeBlockers, ownerId, designationType } = control;
  return [
    faint(
      joined(
        [
          nameOf('state', knowledgeState),
          ownerId && ownerId !== faction ? `held by ${ownerId}` : nameOf('state', controlState),
          designationType?.name,
          controlRouteState !== 'None' && `route from your Core: ${nameOf('state', controlRouteState)}`,
          nameOf('locationKind', kind),
        ],
        ' · ',
      ),
    ),
    blockersOf(routeBlockers),
  ];
}

function journeyOf({ blockers, distanceMetres, ticks, locationIds }, dossier, moves) {
  const open = blockers.length === 0;
  return [
    h(
      'div.line',
      h(
        open ? 'button.primary' : 'button',
        { key: 'travel', 'aria-disabled': !open, onclick: () => open && moves.travel(dossier.locationId) },
        'Travel here',
      ),
      locationIds.length > 0 && faint(`${number(distanceMetres / 1000, 0)} km, ${count(ticks, 'tick')}`),
    ),
    blockersOf(blockers),
  ];
}

function featureOf({ handle, label, risks, status, description, family, knownFacts, data }, sites) {
  return [
    h(
      'div.wrap',
      h('b.grow', label),
      risks.map((risk) => h('span.chip.bad', `${RISKS[risk.kind]} ${nameOf('fact', risk.subject)}`)),
      h('span.chip', nameOf('state', status)),
    ),
    faint(description),
    faint(
      [
        family.name,
        ...Object.entries(knownFacts).map(([name, value]) => `${nameOf('fact', name)} ${exact(value)}`),
        ...Object.entries(data).map((datum) => datum.map((word) => nameOf('data', word)).join(' ')),
      ].join(' · '),
    ),
    sites.filter((site) => site.handle === handle).map((site) => h('p', `Site: ${site.name}, ${nameOf('state', site.state)}`)),
  ];
}

function activitiesOf({ hints, features, sites }, { handles, activities }, moves) {
  const headings = new Map([
    [THE_LOCATION, h('b', 'The Location')],
    ...hints.map(({ handle, label }) => [handle, h('div.line', h('i.grow', label), h('span.chip', nameOf('state', 'Hinted')))]),
    ...features.map((feature) => [feature.handle, featureOf(feature, sites)]),
  ]);
  const card = (handle) => {
    const own = activities.filter((each) => each.handle === handle);
    return h(
      'div.card',
      headings.get(handle),
      own.map((each) => activityOf(each, moves)),
      own.length === 0 && faint('There is nothing to do here now.'),
    );
  };
  return part(null, handles.map(card));
}

function landOf(dossier) {
  const approach = ({ locationId, name, distanceMetres, ticks, crossing, blockers }) => [
    h(
      'div.line',
      h('span.grow', name ? link(name, () => go({ at: locationId }, { fleeting: true }), locationId) : h('i.faint', 'unknown')),
      h('span.faint', nameOf('crossing', crossing)),
      h('span.number.value', `${number(distanceMetres / 1000, 0)} km`, ticks !== null && `, ${count(ticks, 'tick')}`),
    ),
    blockersOf(blockers),
  ];
  return [
    part(
      null,
      h(
        'div',
        reading('Surveyed', `${Math.floor(dossier.surveyProgress)}%`, dossier.surveyProgress / 100),
        reading('Threat', dossier.knownThreat === null ? 'unknown' : exact(dossier.knownThreat)),
        reading('Features still hidden, at a guess', dossier.hiddenFeatureCountEstimate),
      ),
    ),
    part(
      'Resources',
      h(
        'div',
        dossier.knownResources.map((each) => reading(each.name, each.level ?? each.sign ?? h('span.faint', 'unknown'))),
      ),
    ),
    part('Ways on', h('div', dossier.approaches.map(approach))),
    part(
      'Known facts',
      h(
        'div',
        Object.entries(dossier.facts).map(([fact, value]) => reading(nameOf('fact', fact), exact(value))),
      ),
    ),
  ];
}

function channelsOf(dossier) {
  const modifier = ({ source, add, times }) => reading(source, [add !== 0 && signed(add, exact), times !== 1 && ` × ${exact(times)}`]);
  const limit = ({ value, uncapped }) =>
    value !== uncapped && h('span.chip', `${uncapped > value ? 'capped' : 'raised'} from ${exact(uncapped)}`);
  return part(
    null,
    dossier.channels.length === 0 && faint('No channel is known here yet.'),
    h(
      'div',
      dossier.channels.map((channel) =>
        fold(
          channel.id,
          [h('b.grow', channel.name), limit(channel), h('b.number', exact(channel.value))],
          h(
            'div',
            faint(channel.description),
            reading('Base', exact(channel.base)),
            channel.modifiers.map(modifier),
            faint(`Kept from ${exact(channel.min)} to ${exact(channel.max)}.`),
          ),
          channel.modifiers.length > 0,
        ),
      ),
    ),
  );
}
