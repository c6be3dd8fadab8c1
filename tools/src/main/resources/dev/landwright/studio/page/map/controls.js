// The map's left panel: the template, the colouring with its legend, and what is drawn over it.
import { hatch, swatch } from '../chart/paints.js';
import { h } from '../shell/dom.js';
import { named } from '../shell/names.js';
import { address, asked, go } from '../shell/store.js';
import { check, faint, grouped, link, number, options, part, select, symbol, tabs, words } from '../shell/widgets.js';
import { LEVELS } from './colouring.js';

export const hiddenLayers = ({ hide }) => new Set(hide?.split(','));

export function showLayers(ids, shown) {
  const hidden = hiddenLayers(asked());
  ids.forEach((id) => (shown ? hidden.delete(id) : hidden.add(id)));
  go({ hide: [...hidden].join(',') }, { fleeting: true });
}

const group = (label, pairs) => h('optgroup', { label }, options(pairs));

const TABS = { colours: 'Colours', layers: 'Features and layers' };

export function controlsOf(world, colouring) {
  const template = world.templates.get(address().template);
  const templates = grouped(world.templates.values(), (each) => world.families.get(each.family).name);
  const tab = address().panel === 'layers' ? 'layers' : 'colours';
  return [
    part(
      'Template',
      select(
        'Template',
        template?.id ?? '',
        (id) => go({ template: id, colour: null }),
        options([['', 'None']]),
        [...templates].sort().map(([family, list]) =>
          group(
            family,
            list.map((each) => [each.id, named('template', each.id)]),
          ),
        ),
      ),
    ),
    tabs(TABS, tab, (id) => go({ panel: id === 'colours' ? null : id }, { fleeting: true })),
    tab === 'colours' ? coloursOf(world, colouring, template) : [layersOf(world), familiesOf(world, template)],
  ];
}

function coloursOf(world, colouring, template) {
  const facts = grouped(world.facts.values(), (fact) => fact.group);
  return part(
    null,
    select(
      'Colour by',
      colouring.choice,
      (colour) => go({ colour: colour === 'class' && !template ? null : colour }),
      template && options([['', 'Gate and score']]),
      options([['class', 'Class'], ...LEVELS.map((level) => [level, words(level)])]),
      world.starts.length > 1 && options([['share', 'Share of each start']]),
      group(
        'Tags',
        [...world.tags.keys()].map((id) => [`tag:${id}`, id]),
      ),
      [...facts].sort().map(([name, list]) =>
        group(
          `Facts: ${name}`,
          list.map(({ id }) => [`fact:${id}`, id]),
        ),
      ),
    ),
    colouring.legend(),
    colouring.pattern &&
      check('patterns', Boolean(address().patterns), (on) => go({ patterns: on ? 'on' : null }), 'Patterns as well as colours'),
  );
}

function layer(id, ...label) {
  return check(`layer ${id}`, !hiddenLayers(address()).has(id), (shown) => showLayers([id], shown), label);
}

function layersOf(world) {
  return part(
    null,
    h(
      'div',
      world.zones.length > 0 && layer('zones', swatch(world.legend.zoneColour), world.legend.zoneName),
      world.stains.map((stain) => layer(stain.id, swatch(`${stain.colour}40`, hatch(0, stain.colour)), stain.name)),
      world.hasRelief && layer('relief', 'Relief and rivers'),
      world.changes && layer('changes', 'Changes of the last save'),
    ),
  );
}

function familiesOf(world, template) {
  if (template) return part('Features', faint(`Only ${template.id} is shown while it is the template in hand.`));
  const members = grouped(world.features, (feature) => world.familyOf(feature.templateId));
  const ids = [...world.families.keys()];
  return part(
    null,
    h(
      'div.line',
      h('h3.grow', 'Features'),
      link('All', () => showLayers(ids, true)),
      link('None', () => showLayers(ids, false)),
    ),
    h(
      'div',
      [...world.families.values()].map((family) =>
        layer(family.id, symbol(family), h('span.grow.cut', family.name), h('span.faint.number', number(members.get(family)?.length ?? 0))),
      ),
    ),
  );
}
