// What a player can do with the game that is shown.
import { post } from '../shell/api.js';
import { h } from '../shell/dom.js';
import { notify } from '../shell/notice.js';
import { address, go } from '../shell/store.js';
import { act } from './clicks.js';
import { make, mayEnd, rehearse, replace, save, sittingAt } from './session.js';
import { beginAt, choiceAt } from './sides.js';

let attempted = {};

/** The activity whose attempt led to this sitting, if one did. */
export const attemptedBefore = ({ gameId, revision }) =>
  attempted.gameId === gameId && attempted.revision + 1 === revision ? attempted.activity : null;

export const refuse = (blockers) => notify(blockers.map((blocker) => blocker.text).join('\n'));

/** Moves are made in the pack's own words, so that the journal can be read in any language afterwards. */
async function move(sitting, path, body) {
  const moved = await make(sitting, path, body, '');
  if (moved.refused) refuse(moved.blockers);
}

/** The engine's clock runs on past an ending, for other factions. Rehearsals find the tick, so the wait stays one move to undo. */
async function cutAtEnding(sitting, ticks) {
  const endsWithin = async (ticks) => (await rehearse(sitting, '/advance', { ticks })).events.some((event) => event.type === 'Ended');
  if (ticks === 1 || !(await endsWithin(ticks))) return ticks;
  let [tooFew, enough] = [0, ticks];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (await endsWithin(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

async function endFor(begin, choice) {
  const inPlay = await sittingAt(address());
  if (!(await mayEnd(inPlay))) return;
  await replace(inPlay, await begin(), choice);
  await go({ at: null, as: null }, { fleeting: true });
}

export const movesOn = (sitting) => ({
  perform: (activity) =>
    act(() => {
      const { locationId, activityId, handle } = activity;
      attempted = { ...sitting, activity };
      return move(sitting, '/perform', { locationId, activityId, handle, andWait: true });
    }),
  travel: (locationId) => act(() => move(sitting, '/travel', { locationId, andWait: true })),
  wait: (ticks) => act(async () => move(sitting, '/advance', { ticks: await cutAtEnding(sitting, ticks) })),
  undo: () => sitting.canUndo && act(() => make(sitting, '/undo', {})),
  redo: () => sitting.canRedo && act(() => make(sitting, '/redo', {})),
  save: () => act(() => save(sitting)),
  begin: () => act(() => endFor(() => beginAt(address()), choiceAt(address()))),
  open: (file) => act(() => endFor(() => post('saves', file), null)),
});

export const button = (text, onclick, enabled = true) => h('button', { key: text, 'aria-disabled': !enabled, onclick }, text);

export const undoOf = ({ canUndo, canRedo }, { undo, redo }) => [button('Undo', undo, canUndo), button('Redo', redo, canRedo)];

export const saveOf = (sitting) =>
  h(
    sitting.unsaved ? 'button.unsaved' : 'button',
    { key: 'Save', title: sitting.unsaved ? 'There are moves that are not saved' : null, onclick: movesOn(sitting).save },
    'Save',
  );
