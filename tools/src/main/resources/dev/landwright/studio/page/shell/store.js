// The page's state. A request for an address is loaded first, and only then becomes what is shown and what the browser's
// address says, all in one step. A request that fails or is overtaken leaves no trace.
import { changed, format, parse, placesOf, sameGround, withoutPlaces } from './address.js';
import { asFailure } from './failure.js';
import { report, withdraw } from './notice.js';

/** `address`, with all that `load` gave for it. */
let state = { address: {} };

/** What has been asked for and is not yet shown: `address`, how it enters the history, and whether what is shown is `outdated`. */
let request = null;
let settling = null;
let page;

/** Why the last request failed. It stays on the screen only until another address is shown. */
let refusal = null;
const guards = [];

export const shown = () => state;

export const address = () => state.address;

/** The address that the page is on its way to, which is the one shown when nothing is loading. */
export const asked = () => request?.address ?? state.address;

/** `load(address, shown)` fetches and touches nothing. `draw(shown)` fetches nothing that it must wait for. */
export function startStore({ load, draw }) {
  page = { load, draw };
  state = { address: parse(location.search) };
  addEventListener('popstate', () => ask({ address: parse(location.search), travelled: true, outdated: request?.outdated }));
}

/** `allows(from, to)` is awaited before each change of address, and stops it by giving false. */
export const guard = (allows) => guards.push(allows);

/** Null or "" removes a key. A fleeting change leaves no step in the history. Resolves once the page has settled. */
export function go(changes, { fleeting = false } = {}) {
  let next = changed(asked(), changes);
  // A place can only have been chosen on the ground that is shown.
  if (!sameGround(next, state.address)) next = { ...withoutPlaces(next), ...(sameGround(next, asked()) && placesOf(asked())) };
  return ask({ address: next, step: request?.step || !fleeting, outdated: request?.outdated });
}

/** Loads and draws again, after the pack or a game has changed. */
export const refresh = () => ask({ ...request, address: asked(), outdated: true });

/** Puts in the address what is on the screen already, such as where the map has been dragged to. */
export function note(changes) {
  if (request && sameGround(request.address, state.address) && !request.travelled) request.address = changed(request.address, changes);
  state = { ...state, address: changed(state.address, changes) };
  if (!request?.travelled) record(false);
}

function ask(next) {
  request = next;
  settling ??= Promise.resolve().then(settle);
  return settling;
}

/** One load at a time, so that ten quick requests cost the studio two. */
async function settle() {
  let allowed = state.address;
  while (request) {
    const mine = request;
    let loaded = null;
    let failure = null;
    try {
      if (await allows(allowed, mine.address)) {
        allowed = mine.address;
        loaded = await page.load(mine.address, state);
      }
    } catch (thrown) {
      failure = thrown;
    }
    if (request !== mine) continue;
    request = null;
    if (loaded && format(mine.address) !== format(state.address)) withdraw(refusal);
    if (failure) refusal = asFailure(failure).message;
    if (loaded) state = { ...loaded, address: mine.address };
    else if (mine.outdated && format(mine.address) !== format(state.address)) request = { address: state.address };
    if (failure) report(failure);
    // Someone who declines to go Back must still be able to go there later.
    record(loaded ? mine.step : mine.travelled && !failure);
    try {
      page.draw(state);
    } catch (thrown) {
      report(thrown);
    }
  }
  settling = null;
}

async function allows(from, to) {
  if (format(from) === format(to)) return true;
  for (const each of guards) if (!(await each(from, to))) return false;
  return true;
}

function record(asStep) {
  const next = new URL(format(state.address), location.href);
  if (next.href !== location.href) history[asStep ? 'pushState' : 'replaceState'](null, '', next);
}
