// What players call each id, in the studio's language. With no language, the author sees the ids themselves.

import { shown } from './store.js';
import { words } from './widgets.js';

export function named(kind, id, otherwise = id) {
  const { tag, names } = shown().language;
  return tag && Object.hasOwn(names[kind] ?? {}, id) ? names[kind][id] : otherwise;
}

/** For the id of any part of a citadel. */
export const spoken = (id) => named('citadel', id, words(id));

/** For a phrase that has such ids in it, unless it is translated. */
export const worded = (text) => (shown().language.tag ? text : words(text));
