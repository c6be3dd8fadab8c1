// Builds elements. Text only ever becomes a text node, so nothing from a pack or a map can become markup.
import { asFailure } from './failure.js';

export function h(selector, properties, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.className = classes.join(' ');
  if (properties?.constructor !== Object) children.unshift(properties);
  else for (const [name, value] of Object.entries(properties)) set(element, name, value);
  element.append(...nodes(children));
  return element;
}

function set(element, name, value) {
  if (value === undefined || value === null) return;
  if (name === 'key') element.dataset.key = value;
  else if (name === 'style') Object.entries(value).forEach(([property, to]) => element.style.setProperty(property, to));
  else if (name.startsWith('aria-') || name === 'role') element.setAttribute(name, value);
  else element[name] = value;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// What has been typed and not yet entered must outlast a redraw.
addEventListener('input', (event) => event.target.toggleAttribute('data-typing', true), true);
addEventListener('change', (event) => event.target.removeAttribute('data-typing'), true);
addEventListener('submit', (event) => event.target.querySelector('[data-typing]')?.removeAttribute('data-typing'), true);
addEventListener('focusout', (event) => event.target.removeAttribute?.('data-typing'), true);

const lineage = (element, top) => (element === top ? [top] : [...lineage(element.parentNode, top), element]);

/** Puts the fresh content around the menu or text box that is in use. Out of the page even briefly, it would forget the keys typed. */
function graft(panel, fresh) {
  const used = document.activeElement;
  if (!panel.contains(used) || !used.matches('select[data-key], input[data-key]:not([type=checkbox], [type=file])')) return false;
  const twin = fresh.querySelector(`${used.tagName}[data-key="${CSS.escape(used.dataset.key)}"]`);
  const [olds, news] = [lineage(used, panel), twin ? lineage(twin, fresh) : []];
  if (olds.length !== news.length) return false;
  for (let depth = 1; depth < olds.length; depth++) {
    const [old, siblings] = [olds[depth], [...news[depth - 1].childNodes]];
    for (const sibling of [...old.parentNode.childNodes]) if (sibling !== old) sibling.remove();
    old.before(...siblings.slice(0, siblings.indexOf(news[depth])));
    old.after(...siblings.slice(siblings.indexOf(news[depth]) + 1));
    for (const handler of ['onchange', 'oninput', 'onsubmit']) old[handler] = news[depth][handler];
  }
  const { value } = twin;
  if (used.innerHTML !== twin.innerHTML) used.replaceChildren(...twin.childNodes);
  if (used.value !== value && !used.hasAttribute('data-typing')) used.value = value;
  if (twin.placeholder) used.placeholder = twin.placeholder;
  return true;
}

/** Replaces a panel's content. Elements with a key keep their focus, and stay open or shut. */
export function fill(panel, ...children) {
  const keyed = () => [...panel.querySelectorAll('[data-key]')];
  const focused = panel.contains(document.activeElement) && document.activeElement.dataset.key;
  const hadFocus = panel.contains(document.activeElement);
  const opened = new Map(keyed().map((element) => [element.dataset.key, element.open]));
  const scrolled = panel.scrollTop;
  const fresh = h('div', children);
  if (!graft(panel, fresh)) panel.replaceChildren(...fresh.childNodes);
  for (const element of keyed()) {
    if (element.tagName === 'DETAILS' && opened.has(element.dataset.key)) element.open = opened.get(element.dataset.key);
  }
  panel.scrollTop = scrolled;
  panel.tabIndex = -1;
  if (hadFocus) (keyed().find((element) => element.dataset.key === focused) ?? panel).focus({ preventScroll: true });
}

const awaited = new WeakMap();

/** Fills a panel once its content comes, unless other content has been promised since. A new `subject` starts at the top. */
export async function fillLater(panel, subject, promised) {
  awaited.set(panel, promised);
  panel.setAttribute('aria-busy', true);
  const content = await promised.catch((thrown) => h('p.part.bad.failure', asFailure(thrown).message));
  if (awaited.get(panel) !== promised) return;
  fill(panel, content);
  panel.removeAttribute('aria-busy');
  if (subject !== panel.dataset.subject) panel.scrollTop = 0;
  panel.dataset.subject = subject;
}
