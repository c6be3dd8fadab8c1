// The citadel in hand: one that is rolled from the address, or that of the game in play.
import { isInPlay, look, make } from '../play/session.js';
import { post } from '../shell/api.js';
import { pack } from '../shell/pack.js';

/** Funds, people and time are the host's to keep, so the studio gives all that is asked for. */
const PLENTY = { funds: 2 ** 40, population: 2 ** 40 };

/** Keeps every state that it has been in, so that moves can be taken back and levels stepped through. */
class Rolled {
  constructor(first) {
    this.states = [first];
  }

  get view() {
    return this.states.at(-1).view;
  }

  get earlier() {
    return this.states.at(-2)?.view;
  }

  get caps() {
    return this.states[0].caps;
  }

  async move(move) {
    this.states.push(await post('citadels/moves', { document: this.states.at(-1).document, move: { ...PLENTY, ...move } }));
  }

  undo() {
    if (this.earlier) this.states.pop();
  }

  async showLevel(level) {
    while (this.view.levelReached > level) this.states.pop();
    while (this.view.levelReached < level) await this.move({ action: 'DEVELOP', level: this.view.levelReached + 1 });
  }
}

class OfGame {
  constructor(view) {
    this.view = view;
  }

  async move(move) {
    this.view = await make('/citadel', { ...PLENTY, ...move });
  }
}

let rolled, rolledAs;

export async function siteInHand({ site, roll, size, type, terrain, hazard, shape }) {
  if (site === 'game' && (await isInPlay()) && (await look('')).overview.coreLocationId) return new OfGame(await look('/citadel'));
  const asked = { seed: roll, size, type, terrain, hazard, shape };
  const wanted = JSON.stringify([asked, pack.stamp]);
  if (wanted !== rolledAs) {
    const first = await post('citadels', asked);
    // A save that leaves the site as it was also leaves what has been built on it.
    if (JSON.stringify(first) !== JSON.stringify(rolled?.states[0])) rolled = new Rolled(first);
    rolledAs = wanted;
  }
  return rolled;
}
