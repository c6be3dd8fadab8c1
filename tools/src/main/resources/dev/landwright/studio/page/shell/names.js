// What players call each id, in the studio's language. With no language, the author sees the ids themselves.

import { shown } from './store.js';

export function named(kind, id, otherwise = id) {
  const { tag, names } = shown().language;
  return tag && Object.hasOwn(names[kind] ?? {}, id) ? names[kind][id] : otherwise;
}
