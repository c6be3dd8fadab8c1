// An address is a plain object of texts that says all that is needed to show the same view again.

/** The keys that choose a world's Locations. */
const GROUND = ['world', 'seed', 'locations', 'tiles', 'wrap'];

/** The keys that point at a place, and so mean nothing on other ground. */
const PLACES = ['location', 'at', 'see'];

const only = (address, keys) => Object.fromEntries(keys.filter((key) => key in address).map((key) => [key, address[key]]));

export const parse = (search) => Object.fromEntries([...new URLSearchParams(search)].filter(([, value]) => value !== ''));

export function format(address) {
  const query = new URLSearchParams(address).toString().replace(/%(3A|2C|3D)/g, decodeURIComponent);
  return query ? `?${query}` : location.pathname;
}

/** Null or "" removes a key. */
export function changed(address, changes) {
  const entries = Object.entries({ ...address, ...changes }).filter(([, value]) => (value ?? '') !== '');
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}

/** All that the API needs in order to know which world is meant. */
export const worldKey = (address) => only(address, [...GROUND, 'starts', 'set']);

export const sameWorld = (one, other) => format(worldKey(one)) === format(worldKey(other));

export const sameGround = (one, other) => GROUND.every((key) => one[key] === other[key]);

export const placesOf = (address) => only(address, PLACES);

export const withoutPlaces = (address) => Object.fromEntries(Object.entries(address).filter(([key]) => !PLACES.includes(key)));

/** The parameters that an address sets, by id. */
export const settings = (address) =>
  Object.fromEntries(
    (address.set ?? '')
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split('=')),
  );
