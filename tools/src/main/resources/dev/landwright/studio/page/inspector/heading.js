// The heading of a template, alone or at a Location.

import { get } from '../shell/api.js';
import { h } from '../shell/dom.js';
import { named } from '../shell/names.js';
import { go } from '../shell/store.js';
import { faint, listing, symbol } from '../shell/widgets.js';
import { overriding } from './overrides.js';
import { place } from './source.js';

export const closer = (what, changes) =>
  h(
    'button.quiet',
    { key: `close ${what}`, title: `Put the ${what} away`, 'aria-label': `Put the ${what} away`, onclick: () => go(changes) },
    '✕',
  );

export const templateHeading = (world, template) => [
  h('div.line', symbol(world.familyOf(template.id)), h('h2.grow', named('template', template.id)), closer('template', { template: null })),
  faint(template.description),
  h('div.wrap', h('span.chip', world.familyOf(template.id).name), h('span.chip', template.rarity), place(template.at)),
];

export const changedByMods = async (template) =>
  listing('Changed by mods', (await get('overrides', { template: template.id })).map(overriding));
