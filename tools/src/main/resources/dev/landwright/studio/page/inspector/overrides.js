// What mods set in place of another pack's values and rules.
import { h } from '../shell/dom.js';
import { faint } from '../shell/widgets.js';
import { place } from './source.js';

export const overriding = ({ subject, ofRule, now, was, contested }) =>
  h(
    'div.rule',
    h(
      'p',
      h('b', ofRule ? `rule "${subject}"` : subject),
      ' ',
      contested && h('span.chip.bad', { title: 'Two mods set this, and the later one wins.' }, 'contested'),
    ),
    h('p', `${now.pack} sets `, h('code', now.value), ' ', place(now.at)),
    faint(was ? ['in place of ', h('code', was.value), ` from ${was.pack} `, place(was.at)] : 'in place of the default'),
  );
