// The mods and the language in the top bar.
import { overriding } from '../inspector/overrides.js';
import { fill, h } from './dom.js';
import { pack } from './pack.js';
import { go } from './store.js';
import { count, faint, fold, grouped, menu, options, select } from './widgets.js';

const MOST_UNFOLDED = 8;
const panel = document.getElementById('pack-choice');

function modsMenu(overrides) {
  const byMod = grouped(overrides, (each) => each.now.pack);
  const versions = new Map((pack.mods ?? []).map((mod) => [mod.id, mod.version]));
  // The pack in hand may itself be a mod of another.
  const ids = [...new Set([...[...byMod.keys()].filter((id) => !versions.has(id)), ...versions.keys()])];
  const entry = (id) => {
    const own = byMod.get(id) ?? [];
    return fold(
      `mod ${id}`,
      [h('b', id), h('span.grow.faint', versions.has(id) && `version ${versions.get(id)}`), h('span.faint', count(own.length, 'change'))],
      own.length ? own.map(overriding) : faint('It replaces nothing.'),
      own.length <= MOST_UNFOLDED,
    );
  };
  return (
    ids.length > 0 &&
    menu('mods', count(ids.length, 'mod'), faint('In the order in which they apply, with what each sets or replaces.'), ids.map(entry))
  );
}

function nameOf(tag) {
  try {
    return new Intl.DisplayNames([tag], { type: 'language' }).of(tag);
  } catch {
    // A pack may use a tag that the browser does not accept.
    return tag;
  }
}

function languageMenu(lang, languages) {
  const tags = [...new Set(['en', ...languages, lang ?? 'en'])];
  const choices = options([['', 'Default'], ...tags.map((tag) => [tag, nameOf(tag)])]);
  return (
    languages.length > 0 &&
    h(
      'label',
      'Language',
      select('Language', lang ?? '', (tag) => go({ lang: tag }), choices),
    )
  );
}

export function drawPackChoice({ address, language, overrides }) {
  fill(panel, modsMenu(overrides), languageMenu(address.lang, language.languages));
}
