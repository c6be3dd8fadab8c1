// The play view's right panel: a Location as the player knows it.
import { go } from '../shell/store.js';
import { h } from '../shell/dom.js';
import { count, faint, fold, link, listing, number, part, reading, signed, tabs } from '../shell/widgets.js';
import { activityOf, blockersOf } from './activity.js';
import { named } from '../shell/names.js';

const TABS = { activities: 'Activities', land: 'The land', channels: 'Channels' };
const RISKS = { HOSTILE: 'hostile', BARS_ROUTE: 'bars the way', SPREADS: 'spreads', ESCALATES: 'grows worse', STRIKES: 'strikes:' };

/** `route` is null where the character stands. */
export function dossierOf(dossier, route, wantedTab, moves) {
  const tab = Object.hasOwn(TABS, wantedTab) ? wantedTab : 'activities';
  const { controlState, controlRouteState, ownerId } = dossier.control;
  return [
    part(null,
      h('div.line', h('h2.grow', dossier.name), dossier.actorPresent && h('span.chip.good', 'you are here')),
      faint([named('state', dossier.knowledgeState), controlState === 'Unclaimed' && ownerId ? `held by ${ownerId}` : named('state', controlState), controlState !== 'Unclaimed' && `route ${named('state', controlRouteState)}`, named('locationKind', dossier.kind)].filter(Boolean).join(' · ')),
      h('div.wrap', dossier.derivedClass && h('b.chip', dossier.derivedClass.name), dossier.tags.map((tag) => h('span.chip', named('tag', tag)))),
      route && journeyOf(route, dossier, moves)),
    tabs(TABS, tab, (id) => go({ page: id }, { fleeting: true })),
    { activities: activitiesOf, land: landOf, channels: channelsOf }[tab](dossier, moves),
  ];
}

function journeyOf(route, dossier, moves) {
  if (route.blockers.length) return blockersOf(route.blockers);
  return h('div.line',
    h('button.primary', { key: 'travel', onclick: () => moves.travel(dossier.locationId) }, 'Travel here'),
    faint(`${number(route.distanceMetres / 1000, 0)} km, ${count(route.ticks, 'tick')}`));
}

const leadsOn = (feature) => feature.activities.some((activity) => activity.chainId !== null);

function activitiesOf(dossier, moves) {
  const all = Object.values(dossier.activities).flat().sort((a, b) => b.available - a.available);
  const offered = (handle) => {
    const own = all.filter((each) => each.handle === handle);
    const [open, shut] = [true, false].map((wanted) => own.filter((each) => (each.available || each.chainId !== null) === wanted));
    const list = (activities) => activities.map((each) => activityOf(each, moves));
    return [list(open), shut.length > 0 && fold(`blocked ${handle}`, h('span.faint', `${shut.length} blocked`), list(shut), true)];
  };
  const feature = (each) =>
    h('div.card',
      h('div.line', h('b.grow', each.label), each.risks.map((risk) => h('span.chip.bad', `${RISKS[risk.kind]} ${named('fact', risk.subject)}`)), h('span.chip', named('state', each.status))),
      faint(each.description),
      faint([each.handle, each.family.name, ...Object.entries(each.knownFacts).map(([name, value]) => `${named('fact', name)} ${number(value, 0)}`),
        ...Object.entries(each.data).map((datum) => datum.map((word) => named('data', word)).join(' '))].join(' · ')),
      dossier.sites.filter((site) => site.handle === each.handle).map((site) => h('p', `Site: ${site.name}, ${named('state', site.state)}`)),
      offered(each.handle));
  return [
    listing('Features and clues', [
      ...dossier.hints.map((hint) => h('div.card', h('div.line', h('i.grow', hint.label), h('span.chip', named('state', 'Hinted'))), offered(hint.handle))),
      ...dossier.features.toSorted((a, b) => leadsOn(b) - leadsOn(a)).map(feature),
    ]),
    part('The Location', offered('')),
  ];
}

function landOf(dossier) {
  const approach = ({ locationId, name, distanceMetres, ticks, crossing, blockers }) => [
    h('div.line',
      h('span.grow', name ? link(name, () => go({ at: locationId }), locationId) : h('i.faint', 'unknown')),
      h('span.faint', named('crossing', crossing)), h('span.number.value', `${number(distanceMetres / 1000, 0)} km`, ticks !== null && `, ${count(ticks, 'tick')}`)),
    blockersOf(blockers),
  ];
  return [
    part(null, h('div',
      reading('Surveyed', `${number(dossier.surveyProgress, 0)}%`, dossier.surveyProgress / 100),
      reading('Threat', dossier.knownThreat === null ? 'unknown' : number(dossier.knownThreat)),
      reading('Features still hidden, at a guess', dossier.hiddenFeatureCountEstimate))),
    part('Resources', h('div', dossier.knownResources.map((each) => reading(each.name, each.level ?? each.sign ?? h('span.faint', 'unknown'))))),
    part('Ways on', h('div', dossier.approaches.map(approach))),
    part('Known facts', h('div', Object.entries(dossier.facts).map(([fact, value]) => reading(named('fact', fact), number(value))))),
  ];
}

function channelsOf(dossier) {
  const modifier = ({ source, add, times }) => reading(source, [add !== 0 && signed(add), times !== 1 && ` × ${number(times)}`]);
  const limit = ({ value, uncapped }) => number(value) !== number(uncapped) && h('span.chip', `${uncapped > value ? 'capped' : 'raised'} from ${number(uncapped)}`);
  return part(null, dossier.channels.length === 0 && faint('No channel is known here yet.'), h('div', dossier.channels.map((channel) =>
    fold(channel.id, [h('b.grow', channel.name), limit(channel), h('b.number', number(channel.value))],
      h('div', faint(channel.description), reading('Base', number(channel.base)), channel.modifiers.map(modifier),
        faint(`Kept from ${number(channel.min)} to ${number(channel.max)}.`)),
      channel.modifiers.length > 0))));
}
