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

/** Replaces a panel's content. Elements with a key keep their focus, and stay open or shut. */
export function fill(panel, ...children) {
  const keyed = () => [...panel.querySelectorAll('[data-key]')];
  const focused = panel.contains(document.activeElement) && document.activeElement.dataset.key;
  const hadFocus = panel.contains(document.activeElement);
  const opened = new Map(keyed().map((element) => [element.dataset.key, element.open]));
  const scrolled = panel.scrollTop;
  panel.replaceChildren(...nodes(children));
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
  const content = await promised.catch((thrown) => h('p.part.bad', asFailure(thrown).message));
  if (awaited.get(panel) !== promised) return;
  fill(panel, content);
  panel.removeAttribute('aria-busy');
  if (subject !== panel.dataset.subject) panel.scrollTop = 0;
  panel.dataset.subject = subject;
}
