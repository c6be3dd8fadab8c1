// The world through the player's eyes. It calls only the routes of a game, so nothing Hidden ever reaches it.
import { Chart } from '../chart/chart.js';
import { Ground } from '../chart/ground.js';
import { address, go, refresh } from '../shell/store.js';
import { fill } from '../shell/dom.js';
import { attempt, notify } from '../shell/notice.js';
import { count } from '../shell/widgets.js';
import { characterOf } from './character.js';
import { dossierOf } from './dossier.js';
import { painterOf } from './painter.js';
import * as game from './session.js';
import { named } from '../shell/names.js';

const root = document.getElementById('play-view');
const [character, dossierPanel] = root.querySelectorAll('aside');
let chart, known, shownGame, shownId;

async function move(path, body) {
  const moved = await game.make(path, body);
  if (moved.refused) notify(moved.blockers.map((blocker) => blocker.text).join('\n'));
  else if (moved.lines.length) game.record({ tick: moved.overview.tick, lines: moved.lines });
  await refresh();
}

async function replace(start) {
  if (game.session()?.journal.length && !confirm('End the game in play? Whatever is not saved is lost.')) return;
  const notes = await start();
  if (notes.length) notify(notes.join('\n'));
  go({ at: null });
  await refresh();
}

const moves = {
  perform: ({ locationId, activityId, handle }) => attempt(() => move('/perform', { locationId, activityId, handle, andWait: true })),
  travel: (locationId) => attempt(() => move('/travel', { locationId, andWait: true })),
  wait: (ticks) => attempt(() => move('/advance', { ticks })),
  playAs: (character) => attempt(() => {
    game.playAs(character);
    return refresh();
  }),
  begin: () => attempt(() => replace(game.begin)),
  open: (file) => attempt(() => replace(() => game.open(file))),
};

function describe(cell) {
  const { derivedClass, knowledgeState, ownerId, features, hints, threats } = known.get(cell.id);
  return [cell.name, derivedClass?.name, named('state', knowledgeState), ownerId && `held by ${ownerId}`, features && count(features, 'Feature'), hints && count(hints, 'clue'), threats && count(threats, 'threat')]
    .filter(Boolean).join(' · ');
}

async function load(wanted) {
  const { at } = wanted;
  const untouchedElsewhere = () => game.isOfAnotherWorld(wanted) && !game.session().journal.length;
  const inPlay = await game.isInPlay();
  if (!inPlay && game.session()?.journal.length) notify('The last game ended when the studio stopped. This is a new one.');
  if (!inPlay || untouchedElsewhere()) await game.begin(wanted);
  const { overview, knownLocations } = await game.look('');
  const known = new Map(knownLocations.map((each) => [each.locationId, each]));
  const location = known.has(at) ? at : overview.locationId;
  const [{ shapes, colours }, dossier, route] = await Promise.all([
    game.look('/map'),
    game.look('/dossier', { location }),
    location === overview.locationId ? null : game.look('/route', { location }),
  ]);
  return { overview, known, location, shapes, colours, dossier, route };
}

function draw({ overview, location, shapes, colours, dossier, route, ...loaded }) {
  chart ??= new Chart(root.querySelector('.map'), { pick: (cell) => go({ at: cell?.id ?? null }, { fleeting: true }), describe });
  known = loaded.known;
  const ground = new Ground({ ...shapes, locations: shapes.locations.filter((shape) => known.has(shape.id)) });
  chart.draw(ground, painterOf(ground, known, colours, overview, route), shownGame !== game.session().gameId);
  chart.select(ground.byId.get(location));
  fill(character, characterOf(overview, known, moves));
  fill(dossierPanel, dossierOf(dossier, route, address().page, moves));
  if (location !== shownId) dossierPanel.scrollTop = 0;
  [shownGame, shownId] = [game.session().gameId, location];
}

export const playView = {
  load,
  draw,
  back: () => go({ at: null }),
  keys: [
    ['g', 'Travel to the selection', () => moves.travel(shownId)],
    ['w', 'Wait one tick', () => moves.wait(1)],
    ['i', 'Go to the dossier', () => dossierPanel.focus()],
    ...Chart.keys(() => chart),
  ],
};
