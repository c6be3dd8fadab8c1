// The play view's left panel: the game and its clock, the goal, what the character holds, and what has happened.
import { h } from '../shell/dom.js';
import { address } from '../shell/store.js';
import { count, exact, faint, grouped, listing, number, part, reading } from '../shell/widgets.js';
import { goalOf } from './goal.js';
import { button, saveOf, undoOf } from './moves.js';
import { choiceAt, seatOf, sizesOf } from './sides.js';

const WAITS = [1, 10, 100, 1000];

/** It outlives each drawing, since the panel may be drawn again while a file is being chosen. */
const picker = h('input', { type: 'file', accept: '.json', hidden: true });

export function filesOf(sitting, moves) {
  picker.onchange = async () => {
    await moves.open(picker.files[0]);
    picker.value = '';
  };
  return [
    h(
      'div.wrap',
      button('New game', moves.begin),
      button('Open', () => picker.click()),
      picker,
      saveOf(sitting),
    ),
    sizesOf(),
    ![null, choiceAt(address())].includes(sitting.choice) &&
      h('p.warn', 'This game goes on as it began. New game begins one with the world and the factions that are chosen now.'),
  ];
}

export function characterOf(content, moves) {
  const { sitting, overview, journal } = content;
  const vital = new Set(overview.goals.filter((goal) => !goal.won).flatMap((goal) => goal.terms.map((term) => term.holding)));
  const holdings = overview.holdings
    .filter((each) => each.amount !== 0 || vital.has(each.id))
    .sort((a, b) => vital.has(b.id) - vital.has(a.id));
  const holding = ({ name, amount, max }) => reading(name, exact(amount), max > 1 && max <= 100 ? amount / max : undefined);
  const wait = (ticks) =>
    h('button', { key: `wait ${ticks}`, 'aria-label': `Wait ${count(ticks, 'tick')}`, onclick: () => moves.wait(ticks) }, number(ticks));
  return [
    part(
      null,
      h('div.line', h('h2.grow', `Tick ${number(overview.tick)}`), undoOf(sitting, moves)),
      h('div.wrap.waits', 'Wait', WAITS.map(wait)),
      seatOf(sitting),
      filesOf(sitting, moves),
    ),
    goalOf(content),
    part(
      'Holdings',
      [...grouped(holdings, (each) => each.group).values()].map((group) => h('div', group.map(holding))),
    ),
    listing(
      'Journal',
      journal.map(({ tick, lines }) =>
        h(
          'div',
          faint(`Tick ${number(tick)}`),
          lines.map((line) => h('p', line)),
        ),
      ),
    ),
  ];
}
