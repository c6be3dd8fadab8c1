// The citadel view's side panels: the site on the left, the chosen plot and the next level on the right.
import { button } from '../play/moves.js';
import { h } from '../shell/dom.js';
import { address, asked, go } from '../shell/store.js';
import { faint, field, figures, listing, number, options, part, reading, select, sign, signed } from '../shell/widgets.js';
import { buildingAt, keyOf, sameSpot, spoken } from './grid.js';

const roll = (choices) => go({ ...choices, site: 'rolled' });

export const rollAgain = (step = 1) => roll({ roll: BigInt(asked().roll ?? 1) + BigInt(step) });

export function rollOf(tables) {
  const choice = (name, key, ids, usual) =>
    field(
      name,
      select(
        name,
        address()[key] ?? usual ?? '',
        (value) => roll({ [key]: value }),
        usual === undefined && options([['', key === 'shape' ? 'Any' : 'None']]),
        options(ids.map((id) => [id, spoken(String(id))])),
      ),
    );
  const usual = tables.defaultProfile;
  return part(
    'Roll a site',
    field(
      'Seed',
      h('input', {
        key: 'roll',
        value: address().roll ?? 1,
        inputMode: 'numeric',
        onchange: (event) => roll({ roll: event.target.value.trim() }),
      }),
    ),
    choice(
      'Size',
      'size',
      Array.from({ length: tables.largestSize }, (_, index) => index + 1),
      usual.size,
    ),
    choice('Shape', 'shape', Object.keys(tables.shapes)),
    choice('Planet', 'type', tables.planetTypes, usual.type),
    choice('Terrain', 'terrain', Object.keys(tables.terrainColours), usual.terrain),
    choice('Hazard', 'hazard', tables.hazards),
    h('button.primary', { key: 'again', onclick: () => rollAgain() }, 'Roll another'),
  );
}

export function traitsOf({ energy, siteTraits }, tables) {
  return [
    part(
      'Energy',
      h('p', h('b', spoken(energy.source)), ` ±${number(energy.variance * 100)}%`),
      faint(`By level: ${energy.nativeSupplyByTier.map((supply) => number(supply, 0)).join(', ')}`),
    ),
    listing(
      'Traits',
      siteTraits.map((trait) => h('div', h('b', spoken(trait)), faint(tables.siteTraits[trait]))),
    ),
  ];
}

export function capsOf(view, caps, tables) {
  return part(
    null,
    h('h2', `${spoken(view.shapeClass)} site`),
    faint(tables.shapes[view.shapeClass]),
    figures(
      [view.guaranteedMaxLevel, 'guaranteed level'],
      [view.hardCap, 'hard cap'],
      [view.plots.length + view.unrevealed.length, 'plots'],
    ),
    caps &&
      h(
        'div',
        reading('Cap by number of plots', caps.cSlots),
        reading('Cap with standard buildings', caps.cPractical),
        reading('Cap by outline', caps.cFootprint),
      ),
  );
}

const breakdownOf = ({ good, amount, lines }) =>
  h(
    'div',
    reading(h('b', spoken(good)), h('b', number(amount, 2))),
    lines.map(({ source, add, times }) => reading(h('span.faint', source), add ? signed(add) : `×${number(times, 3)}`)),
  );

const totalOf = ({ good, made, upkeep, sprawlTax, net }) => [
  reading(spoken(good), h(net < 0 ? 'b.bad' : 'span', signed(net))),
  net !== made && faint(`${number(made)} made, less ${number(upkeep)} for buildings and ${number(sprawlTax)} sprawl tax`),
];

export function plotOf(view, tables, at, move) {
  const plot = view.plots.find((each) => sameSpot(each.at, at));
  if (!plot) return part(`Plot ${keyOf(at)}`, faint('It is in the fog until the citadel rises.'));
  const { terrain, hazard, deposit, feature, axes } = plot.ground;
  const building = buildingAt(view, at);
  const links = view.links.filter((each) => !each.cleared && [each.from, each.to].some((end) => sameSpot(end, at)));
  const place = (kind, turned) => {
    const [width, height] = turned ? [kind.height, kind.width] : [kind.width, kind.height];
    return button(spoken(kind.id) + (width * height > 1 ? ` ${width}×${height}` : ''), () =>
      move({ action: 'PLACE', at, building: kind.id, turned }),
    );
  };
  return part(
    `Plot ${keyOf(at)}`,
    h(
      'div.wrap',
      h('b', spoken(terrain)),
      deposit && h('span.chip', `${spoken(deposit.resource)} ${deposit.mag}`),
      feature && h('span.chip', spoken(feature.id)),
      hazard && h('span.chip.bad', `${spoken(hazard.kind)} ${hazard.sev}`),
      plot.cutOff && h('span.chip.bad', 'beyond a link'),
    ),
    faint(
      Object.entries(axes)
        .map(([axis, value]) => `${spoken(axis)} ${value}`)
        .join(' · '),
    ),
    building && h('p', `${spoken(building.kind)}, level ${building.level}`),
    building && view.output.yields.filter((made) => sameSpot(made.at, building)).map(breakdownOf),
    h(
      'div.wrap',
      links.map(({ from, to, clearCost }) =>
        button(`Clear the link to ${keyOf(sameSpot(from, at) ? to : from)} for ${clearCost}`, () =>
          move({ action: 'CLEAR_LINK', at: from, to }),
        ),
      ),
      hazard && button(`Clear the hazard for ${plot.clearCost}`, () => move({ action: 'CLEAR_HAZARD', at })),
      building && [
        button('Raise it a level', () => move({ action: 'UPGRADE_BUILDING', at })),
        button('Remove it', () => move({ action: 'REMOVE', at })),
      ],
      !building &&
        !hazard &&
        !plot.cutOff && [
          'Build',
          Object.values(tables.buildings).map((kind) => [place(kind, false), kind.width !== kind.height && place(kind, true)]),
        ],
    ),
  );
}

export function growthOf(view, tables, move) {
  const next = view.levelReached < view.hardCap && tables.levels[view.levelReached + 1];
  const { upkeep, powerSupply, powerDemand, effectiveCells } = view.economy;
  return [
    next
      ? part(
          `To reach level ${view.levelReached + 1}`,
          h(
            'div',
            view.nextLevelNeeds.map((need) => h('div.line.top', sign(false), h('span.grow', need))),
          ),
          faint(
            `It takes ${number(next.upgradeHours)} hours`,
            next.population > 0 && ` and ${number(next.population)} people`,
            ', which the studio grants.',
          ),
          view.upgrade && h('p', 'This upgrade is under way.'),
          h(
            'div.wrap',
            !view.nextLevelNeeds.length &&
              h(
                'button.primary',
                { key: `rise ${view.levelReached}`, onclick: () => move({ action: 'RISE' }) },
                `Rise to level ${view.levelReached + 1}`,
              ),
            view.upgrade && button('Cancel the upgrade', () => move({ action: 'CANCEL_UPGRADE' })),
          ),
        )
      : part(null, faint('The citadel is at its hard cap.')),
    view.output.totals.length > 0 && part('Output', h('div', view.output.totals.map(totalOf))),
    part(
      'Running it',
      h(
        'div',
        reading('Power supplied', number(powerSupply)),
        reading('Power needed', h(powerDemand > powerSupply ? 'b.bad' : 'span', number(powerDemand))),
        reading('Upkeep', number(upkeep)),
        reading('Plots fit to use', effectiveCells),
        reading('Spent on clearing', number(view.spent)),
      ),
    ),
  ];
}
