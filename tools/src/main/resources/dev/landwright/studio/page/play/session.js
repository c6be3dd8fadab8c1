// The game that this browser is playing. It outlives a reload of the page, and all tabs share it.
import { settings, worldKey } from '../shell/address.js';
import { get, post, remove } from '../shell/api.js';
import { address } from '../shell/store.js';

const STORED = 'landwright game';
const MOST_ENTRIES = 200;

export const session = () => JSON.parse(localStorage.getItem(STORED));
const store = (changes) => localStorage.setItem(STORED, JSON.stringify({ ...session(), ...changes }));

export const gamePath = (path = '') => `games/${session().gameId}${path}`;

export const look = (path, query) => get(gamePath(path), { ...query, character: session().character });

export const make = (path, move) => post(gamePath(path), move, { character: session().character });

export const playAs = (character) => store({ character });

export const isInPlay = async () => (await get('games')).includes(session()?.gameId);

/** The old game ends only once the new one has begun. */
async function replaceWith(begun, world) {
  if (await isInPlay()) await remove(gamePath());
  store({ gameId: begun.gameId, character: begun.overview.characterId, world, journal: [] });
  return begun.notes;
}

export const begin = async (wanted = address()) => replaceWith(await post('games', { ...worldKey(wanted), set: settings(wanted) }), JSON.stringify(worldKey(wanted)));

export const open = async (file) => replaceWith(await post('saves', file), null);

export const isOfAnotherWorld = (wanted = address()) => ![null, JSON.stringify(worldKey(wanted))].includes(session().world);

export function record(entry) {
  store({ journal: [entry, ...session().journal].slice(0, MOST_ENTRIES) });
}
