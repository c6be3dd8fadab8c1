// One activity of a dossier: its whole price, what it brings, what it risks and what blocks it.
import { h } from '../shell/dom.js';
import { bar, count, faint, number, sign, signed } from '../shell/widgets.js';
import { joined, nameOf } from './words.js';

const PHRASES = { SEARCH: 'a search for Features', FOUNDING: 'the founding' };
const NAMED_AS = { KNOWLEDGE: 'state', STAGE: 'state', CONTROL: 'state', FACT: 'fact' };

export const keyOf = ({ activityId, handle }) => `do ${activityId} ${handle}`;

export function showActivity(activity) {
  const button = [...document.querySelectorAll('#dossier button')].find((each) => each.dataset.key === keyOf(activity));
  button?.scrollIntoView({ block: 'center' });
  button?.focus();
}

export const blockersOf = (blockers) => blockers.map(({ text }) => h('div.line.top.faint', sign(false), h('span.grow', text)));

function outcomeOf({ kind, id, amount, times, scope, ...outcome }) {
  const name = kind in NAMED_AS ? nameOf(NAMED_AS[kind], id) : outcome.name;
  if (kind === 'SITE') return `${name} (${nameOf('state', id)})`;
  const sizes = [amount !== null && (amount !== 0 || times === null) && signed(amount), times !== null && times !== 1 && `× ${number(times)}`].filter(Boolean);
  if (sizes.length > 0) return joined([name, ...sizes, scope && scope !== 'location' && `(${nameOf('modifierScope', scope)})`], ' ');
  return PHRASES[kind] ?? (['REWARD', 'FACT', 'CHANNEL'].includes(kind) ? `${name} (amount not known)` : name);
}

function riskOf({ name, chance, spoils, outcomes }) {
  const odds = chance === null ? ', perhaps' : chance < 1 ? `, ${number(100 * chance, 0)}%` : '';
  const harm = joined([...outcomes.map(outcomeOf), spoils && 'the attempt is lost']);
  return h('p.warn', `Risk: ${name}${odds}`, harm && `: ${harm}`);
}

const priceOf = (costs, ticks) => joined([...costs.map((cost) => `${number(cost.amount)} ${cost.name}`), ticks > 0 && count(ticks, 'tick')]);

function wholePriceOf({ attempts, totalCosts, ticks }) {
  if (attempts === null) return faint('How many attempts it takes is not known.');
  return attempts > 1 && faint(joined([`In all: ${count(attempts, 'attempt')}`, priceOf(totalCosts, attempts * ticks)]));
}

/** One that is `done` is no longer offered, and only keeps its place. */
export function activityOf(activity, moves) {
  const { name, costs, ticks, progress, chainId, outcomes, trains, done } = activity;
  const available = activity.available && !done;
  const button = h(available && chainId ? 'button.primary' : 'button', {
    key: keyOf(activity),
    title: activity.description,
    'aria-disabled': !available,
    onclick: () => available && moves.perform(activity),
  }, name);
  if (done) return h('div.activity', h('div.line.top', button, h('span.grow.good', '✓ done')));
  return h('div.activity',
    h('div.line.top', button, h('span.grow.faint', chainId && h('b.good', nameOf('chain', chainId), ' · '), priceOf(costs, ticks))),
    progress > 0 && h('div.line.faint', bar(progress / 100), `${Math.floor(progress)}% done`),
    wholePriceOf(activity),
    outcomes.length > 0 && faint(`Brings: ${joined(outcomes.map(outcomeOf))}`),
    available && trains.length > 0 && faint(`Trains: ${joined(trains.map((each) => `${each.name} ${signed(each.amount)}`))}`),
    activity.risks.map(riskOf),
    blockersOf(activity.blockers));
}
