// The play view's left panel: the clock, what the character holds, and what has happened.
import { go } from '../shell/address.js';
import { url } from '../shell/api.js';
import { h } from '../shell/dom.js';
import { faint, grouped, link, listing, number, part, reading } from '../shell/widgets.js';
import { gamePath, isOfAnotherWorld, session } from './session.js';

export function characterOf(overview, moves) {
  const held = grouped(overview.holdings.filter((each) => each.amount > 0), (each) => each.group);
  const picker = h('input', { type: 'file', accept: '.json', hidden: true, onchange: () => moves.open(picker.files[0]) });
  const button = (text, onclick) => h('button', { key: text, onclick }, text);
  const holding = ({ name, amount, max }) => reading(name, number(amount), max > 1 && max <= 100 ? amount / max : undefined);
  return [
    part(null,
      h('div.line', h('h2.grow', `Tick ${number(overview.tick)}`), button('Wait', () => moves.wait(1)), button('× 10', () => moves.wait(10))),
      h('div.wrap',
        button('New game', moves.begin),
        button('Save', () => h('a', { href: url(gamePath('/save')), download: 'save.json' }).click()),
        button('Open', () => picker.click()), picker),
      isOfAnotherWorld() && h('p.warn', 'This game began in another world. New game begins one in the world that is chosen above.'),
      overview.coreLocationId &&
        h('p', { id: 'founded' }, h('b', 'The Core is founded. '), link('Build its citadel', () => go({ view: 'citadel', site: 'game' })))),
    part('Holdings', [...held.values()].map((holdings) => h('div', holdings.map(holding)))),
    listing('Journal', session().journal.map(({ tick, lines }) => h('div', faint(`Tick ${tick}`), lines.map((line) => h('p', line))))),
  ];
}
