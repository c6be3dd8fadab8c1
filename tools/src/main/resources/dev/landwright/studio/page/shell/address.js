// The address holds all that is needed to show the same view again.
const listeners = [];

export const address = () => Object.fromEntries(new URLSearchParams(location.search));

/** Null or "" removes a key. A fleeting change leaves no step in the history. */
export function go(changes, { fleeting = false } = {}) {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of Object.entries(changes)) {
    if (value === null || value === '') query.delete(key);
    else query.set(key, value);
  }
  const text = query.toString().replaceAll('%3A', ':').replaceAll('%2C', ',').replaceAll('%3D', '=');
  const next = new URL(text ? `?${text}` : location.pathname, location.href);
  if (next.href === location.href) return;
  history[fleeting ? 'replaceState' : 'pushState'](null, '', next);
  listeners.forEach((listener) => listener());
}

export function onAddress(listener) {
  listeners.push(listener);
  addEventListener('popstate', listener);
}

export function worldKey() {
  const { world, seed, locations, set } = address();
  return { world, seed, locations, set };
}

/** The parameters that the address sets, by id. */
export const settings = () => Object.fromEntries((address().set ?? '').split(',').filter(Boolean).map((pair) => pair.split('=')));
