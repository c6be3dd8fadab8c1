// What the game is for, as the pack's endings and chains say, and how far the player has come.
import { h } from '../shell/dom.js';
import { go } from '../shell/store.js';
import { exact, faint, link, listing, reading } from '../shell/widgets.js';
import { showStep } from './activity.js';

const COMPARISONS = { '<': 'under', '<=': 'at most', '==': 'exactly', '>=': 'at least', '>': 'over' };

function endingOf({ name, description, won, terms }, holdings) {
  const term = ({ holding, name: subject, comparison, amount, met }) =>
    h(
      met ? 'p.good' : 'p.faint',
      `${subject} ${COMPARISONS[comparison]} ${exact(amount)}: now ${exact(holdings.find((each) => each.id === holding).amount)}`,
    );
  return h('div', { title: description }, h('b', name), (won || terms.length === 0) && h('p', description), terms.map(term));
}

function questOf({ id, name, description, stepsDone, steps, next }, known) {
  const place = known.get(next?.locationId);
  const find = () => go({ at: place.locationId, page: null }, { fleeting: true }).then(() => showStep(next));
  return h(
    'div',
    { title: description },
    reading(h('b', name), `${stepsDone} of ${steps}`),
    next &&
      faint('Next: ', place ? link(`${next.name}, in ${place.name}`, find, `quest ${id}`) : `${next.name}. You have not found where yet.`),
  );
}

export function goalOf({ overview: { ending, goals, quests, holdings, factionId }, known, sitting }) {
  const endings = (won) => goals.filter((each) => each.won === won).map((each) => endingOf(each, holdings));
  return [
    ending &&
      h(
        'section.part',
        { id: 'ending' },
        h(ending.won ? 'h2.good' : 'h2.bad', `${ending.won ? 'Victory' : 'Defeat'}: ${ending.name}`),
        faint(ending.description),
      ),
    listing('To win', endings(true)),
    listing('Quests', [
      ...quests.map((quest) => questOf(quest, known)),
      ...(Object.hasOwn(sitting.citadels, factionId)
        ? [
            h(
              'p',
              { id: 'founded' },
              link('Build your citadel', () => go({ view: 'citadel' })),
            ),
          ]
        : []),
    ]),
    listing('You lose if', endings(false)),
  ];
}
