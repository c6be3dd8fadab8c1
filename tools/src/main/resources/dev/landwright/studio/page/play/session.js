// The game that this browser is playing. The studio holds it; the browser keeps which one it is, and all tabs share that.
// A `sitting` is the game at one revision. Every move names the sitting that it was made on, and is refused if that is out of date.
import { call, get, post, remembering, url } from '../shell/api.js';
import { h } from '../shell/dom.js';
import { Failure } from '../shell/failure.js';
import { notify } from '../shell/notice.js';
import { pack } from '../shell/pack.js';
import { question } from '../shell/question.js';
import { refresh, shown } from '../shell/store.js';

const STORED = 'landwright game';
const STALE =
  'The game has changed since this tab showed it, in another tab or with the pack. Nothing was done. This is the game as it is now.';
const ENDED = 'That game has ended, in another tab or when the studio stopped. Nothing was done.';
const namesFor = remembering();
let unsaved = false;

const stored = () => JSON.parse(localStorage.getItem(STORED)) ?? {};

/** Any change to what is stored has the other tabs look again. */
const store = (game) => localStorage.setItem(STORED, JSON.stringify(game));

/** With no language the engine's sentences have ids in them, for authors. English needs no file, and gives names. */
export async function languageAt(address) {
  const { tag, languages } = await namesFor([pack.stamp, address.lang], () => get('names'));
  return tag || (languages.includes('en') ? '' : 'en');
}

/** Null if no game is in play. `choice` says what it was begun from, and is null for one that was opened. */
export async function sittingAt(address) {
  const { gameId, character, choice } = stored();
  const sitting = gameId && (await get('games')).includes(gameId) ? await get(`games/${gameId}/sitting`) : null;
  unsaved = Boolean(sitting?.unsaved);
  return sitting && { ...sitting, gameId, choice, character: Object.hasOwn(sitting.characters, address.as) ? address.as : character };
}

export const wasPlayed = () => 'changedAt' in stored();

export const look = ({ gameId, character }, path, query) => get(`games/${gameId}${path}`, { character, ...query });

async function on({ gameId, revision }, send) {
  try {
    return await send(`games/${gameId}`, { 'If-Match': `"${revision}"` });
  } catch (failure) {
    const message = { 412: STALE, 404: ENDED }[failure.status];
    throw message ? new Failure(failure.status, [{ message }]) : failure;
  }
}

async function change(sitting, send) {
  const answer = await on(sitting, send);
  store({ ...stored(), changedAt: Date.now() });
  return answer;
}

export const make = (sitting, path, move, lang) =>
  change(sitting, (game, headers) => post(game + path, move, { character: sitting.character, lang }, headers));

/** What would come of a move. The game stays as it is. */
export const rehearse = (sitting, path, move) =>
  on(sitting, (game, headers) => post(game + path, move, { character: sitting.character, dryRun: true }, headers));

export async function save(sitting) {
  const file = await change(sitting, (game, headers) => call(url(`${game}/save`), { headers }, (response) => response.blob()));
  h('a', { href: URL.createObjectURL(file), download: 'save.json' }).click();
}

/** Asks before anything is lost, and offers to save it. */
export async function mayEnd(sitting) {
  if (!sitting?.unsaved)
    return sitting?.choice !== null || Boolean(await question('End the game that you opened? Its file stays as it is.', { end: 'End it' }));
  const answer = await question('The game in play has moves that are not saved.', { save: 'Save it first', end: 'End it unsaved' });
  if (answer === 'save') await save(sitting);
  return Boolean(answer);
}

/** The old game ends only once the new one has begun, and only if it is still as it was when the question was put. */
export async function replace(sitting, { gameId, overview, notes }, choice) {
  const end = (game, headers) => call(`/api/${game}`, { method: 'DELETE', headers });
  try {
    if (sitting) await on(sitting, end);
  } catch (failure) {
    await end(`games/${gameId}`);
    throw failure;
  }
  store({ gameId, character: overview.characterId, choice });
  if (notes.length) notify(notes.join('\n'));
}

/** A failure here is reported by whatever the page asks for next. */
const recheck = () => sittingAt({}).catch(() => {});

addEventListener('storage', (event) => event.key === STORED && (shown().view === 'map' ? recheck() : refresh()));
addEventListener('beforeunload', (event) => unsaved && event.preventDefault());
addEventListener('load', recheck);
