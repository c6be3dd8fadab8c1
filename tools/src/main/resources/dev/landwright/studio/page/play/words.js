// What a player calls things. The map's view shows an author ids; Play and Citadel never do.
import { shown } from '../shell/store.js';

export function nameOf(kind, id) {
  const names = shown().language.names[kind] ?? {};
  return Object.hasOwn(names, id) ? names[id] : id;
}

export const joined = (terms, by = ', ') => terms.filter(Boolean).join(by);
