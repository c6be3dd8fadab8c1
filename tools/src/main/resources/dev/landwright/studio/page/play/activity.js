// One activity of a dossier: its whole price, what it brings, what it risks and what blocks it.
import { h } from '../shell/dom.js';
import { bar, count, faint, number, sign, signed } from '../shell/widgets.js';
import { named } from '../shell/names.js';

const PHRASES = { SEARCH: 'a search for Features', FOUNDING: 'the founding' };

const joined = (terms) => terms.filter(Boolean).join(', ');

export const blockersOf = (blockers) => blockers.map(({ text, code }) => h('div.line.top.faint', { title: code }, sign(false), h('span.grow', text)));

function outcomeOf({ kind, id, name, amount, times, scope }) {
  if (kind === 'SITE') return `${name} (${named('state', id)})`;
  const sizes = [amount && signed(amount), times !== null && times !== 1 && `× ${number(times)}`].filter(Boolean);
  if (sizes.length === 0) return PHRASES[kind] ?? (kind === 'FACT' || kind === 'CHANNEL' ? `a change in ${name}` : name);
  return [name, ...sizes, scope && scope !== 'location' && named('modifierScope', scope, `in the ${scope}`)].filter(Boolean).join(' ');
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

export function activityOf(activity, moves) {
  const { name, available, costs, ticks, progress, foundingStep, chainId, outcomes } = activity;
  return h('div',
    h('div.line',
      h(available && chainId ? 'button.primary' : 'button', {
        key: `do ${activity.activityId} ${activity.handle}`,
        title: activity.description,
        'aria-disabled': !available,
        onclick: () => available && moves.perform(activity),
      }, name),
      h('span.grow.faint', chainId && h('b.good', foundingStep > 0 ? `Founding step ${foundingStep} · ` : 'Quest · '), priceOf(costs, ticks)),
      progress > 0 && bar(progress / 100)),
    wholePriceOf(activity),
    outcomes.length > 0 && faint(`Brings: ${joined(outcomes.map(outcomeOf))}`),
    activity.risks.map(riskOf),
    blockersOf(activity.blockers));
}
