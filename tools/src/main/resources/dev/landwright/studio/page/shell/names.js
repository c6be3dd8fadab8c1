// What players call each id, in the studio's language. With no language, the author sees the ids themselves.

import { get } from './api.js';
import { words } from './widgets.js';

let language = { tag: '', names: {} };

export async function loadNames() {
  language = await get('names').catch(() => language);
}

export const named = (kind, id, otherwise = id) => (language.tag && Object.hasOwn(language.names[kind] ?? {}, id) ? language.names[kind][id] : otherwise);

/** For the id of any part of a citadel. */
export const spoken = (id) => named('citadel', id, words(id));

/** For a phrase that has such ids in it, unless it is translated. */
export const worded = (text) => (language.tag ? text : words(text));
