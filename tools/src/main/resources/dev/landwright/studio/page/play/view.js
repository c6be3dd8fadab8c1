// The world through one faction's eyes. It calls only the routes of a game, so nothing Hidden ever reaches it.
import { Chart } from '../chart/chart.js';
import { Ground } from '../chart/ground.js';
import { fill, h } from '../shell/dom.js';
import { notify } from '../shell/notice.js';
import { address, go, note, shown } from '../shell/store.js';
import { count, part } from '../shell/widgets.js';
import { characterOf, filesOf } from './character.js';
import { guardClicks, keepingPlace } from './clicks.js';
import { arrange, dossierOf } from './dossier.js';
import { colouringOf, legendOf } from './legend.js';
import { attemptedBefore, movesOn, refuse } from './moves.js';
import { painterOf } from './painter.js';
import { languageAt, look, replace, sittingAt, wasPlayed } from './session.js';
import { beginAt, choiceAt } from './sides.js';
import { joined, nameOf } from './words.js';

const UNPLAYABLE = 422;
const root = document.getElementById('play-view');
const [character, dossierPanel] = root.querySelectorAll('aside');
const [legend, news] = root.querySelectorAll('.legend, .news');
let chart;
let drawn = {};

guardClicks(root);

/** A game in which nothing has been done follows the world that is chosen, but only when it is this tab that chooses. */
async function gameAt(wanted, earlier) {
  const sitting = await sittingAt(wanted);
  const choice = choiceAt(wanted);
  const untouched = sitting && sitting.choice !== null && !sitting.canUndo && !sitting.canRedo;
  if (sitting && !(untouched && choice !== sitting.choice && choice !== earlier?.choice)) return sitting;
  if (!sitting && wasPlayed()) notify('The last game ended when the studio stopped. This is a new one.');
  await replace(sitting, await beginAt(wanted), choice);
  return sittingAt(wanted);
}

async function viewOf(sitting, wanted, earlier) {
  const lang = await languageAt(wanted);
  const see = (path, query) => look(sitting, path, { lang, ...query });
  const { overview, knownLocations } = await see('');
  const known = new Map(knownLocations.map((each) => [each.locationId, each]));
  const location = known.has(wanted.at) ? wanted.at : overview.locationId;
  const [map, facts, journal, dossier, route] = await Promise.all([
    see('/map'),
    see('/facts', { fact: wanted.fact }),
    see('/journal'),
    see('/dossier', { location }),
    location === overview.locationId ? null : see('/route', { location }),
  ]);
  const seat = `${sitting.gameId} ${overview.factionId}`;
  const page = `${seat} ${location} ${dossier.actorPresent}`;
  const arranged = earlier?.page === page ? arrange(dossier, earlier.arranged, attemptedBefore(sitting)) : arrange(dossier);
  return { ...map, ...facts, overview, known, journal, dossier, route, seat, page, arranged };
}

/** A game that the pack can no longer play must still be saved or ended. */
async function load(wanted, earlier) {
  const sitting = await gameAt(wanted, earlier);
  const view = await viewOf(sitting, wanted, earlier).catch((failure) => {
    if (failure.status !== UNPLAYABLE) throw failure;
    return { failure };
  });
  return { ...view, sitting, choice: choiceAt(wanted) };
}

function describe(cell) {
  const { derivedClass, knowledgeState, ownerId, features, hints, threats } = drawn.known.get(cell.id);
  const rival = ownerId && ownerId !== drawn.overview.factionId;
  return joined(
    [
      cell.name,
      drawn.colouring.describe(cell),
      derivedClass?.name,
      nameOf('state', knowledgeState),
      ownerId && (rival ? `held by ${ownerId}` : 'yours'),
      features && count(features, 'Feature'),
      hints && count(hints, 'clue'),
      threats && count(threats, 'threat'),
    ],
    ' · ',
  );
}

function drawMap(content, before) {
  const { shapes, known, dossier, sitting } = content;
  chart ??= new Chart(root.querySelector('.map'), { pick: (cell) => go({ at: cell?.id ?? null }, { fleeting: true }), describe });
  const ground = new Ground({ ...shapes, locations: shapes.locations.filter((shape) => known.has(shape.id)) });
  chart.draw(ground, painterOf(ground, drawn.colouring, content), content.seat !== before.seat);
  chart.select(ground.byId.get(dossier.locationId));
  fill(legend, legendOf(drawn.colouring, sitting));
}

function draw(content) {
  const moves = movesOn(content.sitting);
  // From here, the Citadel tab leads to the game's own.
  if (address().site) note({ site: null });
  root.querySelector('.stage').style.visibility = content.failure ? 'hidden' : '';
  if (content.failure) {
    fill(character, part(null, filesOf(content.sitting, moves)));
    fill(dossierPanel, part('This game cannot go on under the pack as it is now', h('p.bad', content.failure.message)));
    return;
  }
  const before = drawn;
  drawn = { ...content, colouring: colouringOf(content, address().fact) };
  drawMap(content, before);
  fill(character, characterOf(content, moves));
  if (content.seat !== before.seat || content.sitting.revision !== before.sitting.revision) {
    const [latest] = content.journal;
    fill(
      news,
      latest?.tick === content.overview.tick &&
        h(
          'div',
          latest.lines.map((line) => h('p', line)),
        ),
    );
  }
  const drawDossier = () => fill(dossierPanel, dossierOf(content, moves));
  if (content.page === before.page) return keepingPlace(dossierPanel, drawDossier);
  drawDossier();
  dossierPanel.scrollTop = 0;
}

const moves = () => movesOn(shown().content.sitting);

function travel() {
  const { route, dossier } = shown().content;
  if (route?.blockers.length) refuse(route.blockers);
  else if (route) moves().travel(dossier.locationId);
}

export const playView = {
  load,
  draw,
  back: () => go({ at: null }, { fleeting: true }),
  keys: [
    ['g', 'Travel to the selection', travel],
    ['w', 'Wait one tick', () => moves().wait(1)],
    ['W', 'Wait 100 ticks', () => moves().wait(100)],
    ['z', 'Undo', () => moves().undo()],
    ['y', 'Redo', () => moves().redo()],
    ['i', 'Go to the dossier', () => dossierPanel.focus()],
    ...Chart.keys(() => chart),
  ],
};
