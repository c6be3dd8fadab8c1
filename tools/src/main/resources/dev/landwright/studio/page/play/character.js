// The play view's left panel: the clock, quests and goals, what the character holds, and what has happened.
import { go } from '../shell/store.js';
import { url } from '../shell/api.js';
import { h } from '../shell/dom.js';
import { faint, fold, grouped, link, listing, number, options, part, reading, select } from '../shell/widgets.js';
import { gamePath, isOfAnotherWorld, session } from './session.js';

export function characterOf(overview, known, moves) {
  const held = grouped(overview.holdings.filter((each) => each.amount !== 0), (each) => each.group);
  const picker = h('input', { type: 'file', accept: '.json', hidden: true, onchange: () => moves.open(picker.files[0]) });
  const button = (text, onclick) => h('button', { key: text, onclick }, text);
  const holding = ({ name, amount, max }) => reading(name, number(amount), max > 1 && max <= 100 ? amount / max : undefined);
  const { ending, characters } = overview;
  const quest = ({ name, description, stepsDone, steps, next }) =>
    h('div', { title: description },
      reading(h('b', name), `${stepsDone} of ${steps}`),
      next && faint(`Next: ${next.name}`, known.has(next.locationId) && [' in ', link(known.get(next.locationId).name, () => go({ at: next.locationId }), `quest ${name}`)]));
  const goal = ({ id, name, description, won }) => fold(`goal ${id}`, [h('span.grow', name), h(won ? 'span.chip.good' : 'span.chip.bad', won ? 'victory' : 'defeat')], faint(description));
  return [
    part(null,
      h('div.line', h('h2.grow', `Tick ${number(overview.tick)}`), button('Wait', () => moves.wait(1)), button('× 10', () => moves.wait(10))),
      h('div.wrap',
        button('New game', moves.begin),
        button('Save', () => h('a', { href: url(gamePath('/save')), download: 'save.json' }).click()),
        button('Open', () => picker.click()), picker),
      characters.length > 1 && select('Character', overview.characterId, moves.playAs, options(characters.map(({ characterId }) => [characterId, characterId]))),
      ending && h('div.card', { id: 'ending' }, h(ending.won ? 'b.good' : 'b.bad', `${ending.won ? 'Victory' : 'Defeat'}: ${ending.name}`), faint(ending.description)),
      isOfAnotherWorld() && h('p.warn', 'This game began in another world. New game begins one in the world that is chosen above.'),
      overview.coreLocationId &&
        h('p', { id: 'founded' }, h('b', 'The Core is founded. '), link('Build its citadel', () => go({ view: 'citadel', site: 'game' })))),
    listing('Quests', overview.quests.map(quest)),
    listing('Goals', overview.goals.map(goal)),
    part('Holdings', [...held.values()].map((holdings) => h('div', holdings.map(holding)))),
    listing('Journal', session().journal.map(({ tick, lines }) => h('div', faint(`Tick ${tick}`), lines.map((line) => h('p', line))))),
  ];
}
