// Why a template is, or is not, at a Location.

import { h } from '../shell/dom.js';
import { go } from '../shell/store.js';
import { exact, faint, link, listing, part, reading, sign, signed } from '../shell/widgets.js';
import { handAt, pinButton } from './hand.js';
import { changedByMods, templateHeading } from './heading.js';
import { rule } from './source.js';

const FACTORS = ['suitability', 'rarityModifier', 'seededNoise', 'spacingPenalty', 'storyBias'];

export async function featureAt(world, cell, template) {
  const [why, hand, mods] = await Promise.all([
    world.ask('explain/feature', { template: template.id, location: cell.id }),
    handAt(world, cell),
    changedByMods(template),
  ]);
  const placed = why.outcome === 'placed';
  const fact = (id) => link(id, () => go({ colour: `fact:${id}` }));
  return [
    part(
      null,
      templateHeading(world, template),
      h(
        'div.card',
        h(
          'div.line.top',
          sign(placed),
          h(
            'b.grow',
            placed ? 'Placed at ' : 'Not at ',
            link(cell.name, () => go({ template: null })),
            !placed && `: ${why.outcome}`,
          ),
        ),
        h('p', why.reason),
        h('div', pinButton(world, cell, hand, template.id)),
      ),
    ),
    listing('Gate', why.gate.map(rule)),
    why.rank > 0 && [
      part(
        `Score when it ${placed ? 'won' : 'lost'}`,
        h(
          'div',
          FACTORS.map((factor, index) => reading(index ? `× ${factor}` : factor, why.score[factor].toFixed(3), why.score[factor])),
          reading(h('b', '= score'), h('b', why.totalScore.toFixed(3)), why.totalScore),
        ),
        faint(`Rank ${why.rank} of ${why.candidates} by static score (suitability × noise × bias), which is ${exact(why.staticScore)}.`),
      ),
      part(
        'Suitability',
        h(
          'div',
          why.suitability.map((each) =>
            reading(
              [fact(each.fact), h('span.faint', ` ${exact(each.value)}, weight ${exact(each.weight)}`)],
              signed(each.share),
              each.share,
            ),
          ),
        ),
      ),
    ],
    listing('Other rules that bore on it', why.rules.map(rule)),
    mods,
  ];
}
