// The citadel in hand: that of the game in play, or one that is rolled from the address. Both have a `view`, and
// `move`, `undo` and `redo`, after which the page loads them again.
import { look, make } from '../play/session.js';
import { post } from '../shell/api.js';
import { notify } from '../shell/notice.js';
import { pack } from '../shell/pack.js';

/** Funds, people and time are the host's to keep, so the studio gives all that is asked for. */
const PLENTY = { funds: 2 ** 40 };

export async function siteOfGame(sitting, lang) {
  const faction = sitting.characters[sitting.character];
  return {
    ...sitting,
    ...sitting.citadels[faction],
    id: `${sitting.gameId} ${faction}`,
    view: await look(sitting, '/citadel', { lang }),
    move: (move) => make(sitting, '/citadel', { ...PLENTY, ...move }, lang),
    undo: () => make(sitting, '/undo', {}),
    redo: () => make(sitting, '/redo', {}),
  };
}

/** The states that a rolled site's moves have led to, the first of them before any. */
let replayed = {};

/**
 * The tab keeps the `moves` on each site that it has rolled, and how many are `made` and not undone. So they outlast a
 * look at another site, a reload, and any edit of the pack that still allows them.
 */
export async function rolledSite({ roll, size, type, terrain, hazard, shape }, lang) {
  const profile = { seed: roll ?? '1', size, type, terrain, hazard, shape };
  const id = `landwright site ${JSON.stringify(profile)}`;
  const keep = (moves, made) => sessionStorage.setItem(id, JSON.stringify({ moves, made }));
  const after = ({ document }, move) => post('citadels/moves', { document, move: { ...PLENTY, ...move } }, { lang });
  const kept = JSON.parse(sessionStorage.getItem(id)) ?? { moves: [], made: 0 };
  const version = [id, lang, pack.stamp].join();
  if (replayed.version !== version)
    replayed = { version, states: await replay(await post('citadels', profile, { lang }), kept.moves, after) };
  const { states } = replayed;
  const made = Math.min(kept.made, states.length - 1);
  const move = async (next) => {
    states.splice(made + 1, Infinity, await after(states[made], next));
    keep([...kept.moves.slice(0, made), next], made + 1);
  };
  return {
    id,
    view: states[made].view,
    earlier: states[made - 1]?.view,
    caps: states[0].caps,
    canUndo: made > 0,
    canRedo: made < states.length - 1,
    move,
    undo: () => keep(kept.moves, made - 1),
    redo: () => keep(kept.moves, made + 1),
    /** Goes back to a level that the site has had, or forward again from there, and otherwise builds up to it. */
    async showLevel(level) {
      const [present, next] = states.slice(made).map(({ view }) => view.levelReached);
      if (level === present) return;
      if (level > present && next === present) states.length = made + 1;
      const last = states.findLastIndex(({ view }) => view.levelReached === level);
      if (last >= 0) return keep(kept.moves, last);
      const moves = kept.moves.slice(0, states.length - 1);
      while (states.at(-1).view.levelReached < level) {
        moves.push({ action: 'DEVELOP', level: states.at(-1).view.levelReached + 1 });
        states.push(await after(states.at(-1), moves.at(-1)));
        keep(moves, moves.length);
      }
    },
  };
}

async function replay(first, moves, after) {
  const states = [first];
  try {
    for (const move of moves) states.push(await after(states.at(-1), move));
  } catch (failure) {
    if (!failure.status) throw failure;
    notify(`Under the pack as it is now, the site is built only as far as this: ${failure.message}`);
  }
  return states;
}
