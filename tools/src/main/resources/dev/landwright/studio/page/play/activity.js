// One activity of a dossier: its whole price, what it brings, what it risks and what blocks it.
import { h } from '../shell/dom.js';
import { bar, count, faint, fold, number, sign, signed } from '../shell/widgets.js';
import { joined, nameOf } from './words.js';

const PHRASES = { SEARCH: 'a search for Features', FOUNDING: 'the founding' };
const NAMED_AS = { KNOWLEDGE: 'state', STAGE: 'state', CONTROL: 'state', FACT: 'fact' };

export const keyOf = ({ activityId, handle }) => `do ${activityId} ${handle}`;

/** Where a step is not offered yet, its Feature's or clue's first activity leads to it. */
export function showStep(step) {
  const buttons = [...document.querySelectorAll('#dossier .activity button')];
  const button =
    buttons.find(({ dataset }) => dataset.key === keyOf(step)) ?? buttons.find(({ dataset }) => dataset.key.endsWith(` ${step.handle}`));
  button?.scrollIntoView({ block: 'center' });
  button?.focus({ focusVisible: true });
}

export const blockersOf = (blockers) => blockers.map(({ text }) => h('div.line.top.faint', sign(false), h('span.grow', text)));

function outcomeOf({ kind, id, amount, times, scope, ...outcome }) {
  const name = kind in NAMED_AS ? nameOf(NAMED_AS[kind], id) : outcome.name;
  if (kind === 'SITE') return `${name} (${nameOf('state', id)})`;
  if (amount === 0 && (times ?? 1) === 1) return null;
  const sizes = [amount && signed(amount), times !== null && times !== 1 && `× ${number(times)}`].filter(Boolean);
  if (sizes.length > 0) return joined([name, ...sizes, scope && scope !== 'location' && `(${nameOf('modifierScope', scope)})`], ' ');
  return PHRASES[kind] ?? name;
}

function outcomesOf(outcomes) {
  const vague = ({ kind, amount, times }) => ['REWARD', 'FACT', 'CHANNEL'].includes(kind) && amount === null && times === null;
  const unknown = joined(outcomes.filter(vague).map(outcomeOf), ' and ');
  return joined([...outcomes.filter((each) => !vague(each)).map(outcomeOf), unknown && `an unknown change in ${unknown}`]);
}

function riskOf({ name, chance, spoils, outcomes }) {
  const odds = chance === null ? ', perhaps' : chance < 1 ? `, ${number(100 * chance, 0)}%` : '';
  const harm = joined([outcomesOf(outcomes), spoils && 'the attempt is lost']);
  return h('p.warn', `Risk: ${name}${odds}`, harm && `: ${harm}`);
}

const priceOf = (costs, ticks) =>
  joined([...costs.map((cost) => `${number(cost.amount)} ${cost.name}`), ticks > 0 && count(ticks, 'tick')]);

function wholePriceOf({ attempts, totalCosts, ticks }) {
  if (attempts === null) return faint('How many attempts it takes is not known.');
  return attempts > 1 && faint(joined([`In all: ${count(attempts, 'attempt')}`, priceOf(totalCosts, attempts * ticks)]));
}

/** Much is blocked for half a dozen reasons, of which the first is enough until it is a step of a quest. */
function reasonsOf(activity) {
  const [first, ...rest] = activity.blockers;
  if (rest.length < 2 || activity.chainId) return blockersOf(activity.blockers);
  return [blockersOf([first]), fold(`why ${keyOf(activity)}`, h('span.faint', `${rest.length} more reasons`), blockersOf(rest))];
}

/** One that is `done` is no longer offered, and only keeps its place. */
export function activityOf(activity, moves) {
  const { name, costs, ticks, progress, chainId, foundingStep, outcomes, trains, done } = activity;
  const available = activity.available && !done;
  const brings = outcomesOf(outcomes);
  const button = h(
    available && chainId ? 'button.primary' : 'button',
    {
      key: keyOf(activity),
      title: activity.description,
      'aria-disabled': !available,
      onclick: () => available && moves.perform(activity),
    },
    name,
  );
  if (done) return h('div.activity', h('div.line.top', button, h('span.grow.good', '✓ done')));
  return h(
    'div.activity',
    h(
      'div.line.top',
      button,
      h(
        'span.grow.faint',
        chainId && h('b.good', foundingStep > 0 ? `Founding step ${foundingStep} · ` : 'Quest · '),
        priceOf(costs, ticks),
      ),
    ),
    progress > 0 && h('div.line.faint', bar(progress / 100), `${Math.floor(progress)}% done`),
    wholePriceOf(activity),
    brings && faint(`Brings: ${brings}`),
    available && trains.length > 0 && faint(`Trains: ${joined(trains.map((each) => `${each.name} ${signed(each.amount)}`))}`),
    activity.risks.map(riskOf),
    reasonsOf(activity),
  );
}
