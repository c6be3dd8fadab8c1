// The factions of a game: those that a new one begins with, their colours, and the choice of whom to play.
import { settings, worldKey } from '../shell/address.js';
import { get, post } from '../shell/api.js';
import { h } from '../shell/dom.js';
import { address, go } from '../shell/store.js';
import { field, fold, grouped, options, select } from '../shell/widgets.js';

const COLOURS = {
  Amber: '#ffd94a',
  Blue: '#56b4e9',
  Crimson: '#ff6a55',
  Green: '#2fc99a',
  Pink: '#f0a0d0',
  Orange: '#e69f00',
  Violet: '#a98bff',
  White: '#fff',
};
const MOST_FACTIONS = Object.keys(COLOURS).length;
const MOST_CHARACTERS = 4;

const counting = (most) => Array.from({ length: most }, (_, index) => index + 1);
const within = (most, text) => Math.min(most, Math.max(1, Number.parseInt(text, 10) || 1));

/** Null factions stands for one at each start, of which only the studio knows the number. */
const sizesAt = ({ factions, party }) => [factions ? within(MOST_FACTIONS, factions) : null, within(MOST_CHARACTERS, party)];

/** All that a new game depends on. */
export const choiceAt = (wanted) => JSON.stringify([Object.entries(worldKey(wanted)), sizesAt(wanted)]);

export async function beginAt(wanted) {
  const [chosen, party] = sizesAt(wanted);
  const factions = chosen ?? within(MOST_FACTIONS, await get('starts', worldKey(wanted)));
  const side = (factionId) => ({
    factionId,
    characterIds: party === 1 ? [factionId] : counting(party).map((place) => `${factionId}-${place}`),
  });
  const sides = factions * party > 1 ? Object.keys(COLOURS).slice(0, factions).map(side) : undefined;
  return post('games', { ...worldKey(wanted), wrap: wanted.wrap && wanted.wrap === 'true', set: settings(wanted), sides });
}

/** By faction. */
export function coloursOf({ characters }) {
  const palette = Object.values(COLOURS);
  const factions = [...new Set(Object.values(characters))].sort();
  const named = factions.every((id) => Object.hasOwn(COLOURS, id));
  return new Map(factions.map((id, index) => [id, named ? COLOURS[id] : palette[index % palette.length]]));
}

export function sizesOf() {
  const [factions, party] = sizesAt(address());
  const choice = (name, key, value, most, ...first) =>
    field(
      name,
      select(name, value, (chosen) => go({ [key]: chosen }), options([...first, ...counting(most).map((each) => [each, each])])),
    );
  return fold('sides', h('span.faint', 'Factions in a new game'), [
    choice('Factions', 'factions', factions ?? '', MOST_FACTIONS, ['', 'One per start']),
    choice('Party', 'party', party, MOST_CHARACTERS),
  ]);
}

export function seatOf({ characters, character }) {
  const factions = grouped(Object.keys(characters), (id) => characters[id]);
  const group = ([label, ids]) => h('optgroup', { label }, options(ids.map((id) => [id, id])));
  const choices = Object.entries(characters).every(([id, faction]) => id === faction)
    ? options([...factions.keys()].map((id) => [id, id]))
    : [...factions].map(group);
  return (
    Object.keys(characters).length > 1 &&
    field(
      'Play as',
      select('Play as', character, (as) => go({ as, at: null }), choices),
    )
  );
}
