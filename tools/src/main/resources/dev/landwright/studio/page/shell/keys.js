// Keyboard shortcuts, and the dialog that lists them. Each is [key, what it does, action]; one with no action is only listed.
import { h } from './dom.js';
import { attempt } from './notice.js';
import { shown } from './store.js';
import { part, words } from './widgets.js';

export function bindKeys(everywhere, views, currentView) {
  const help = document.getElementById('help');
  const list = (title, keys) =>
    part(
      title,
      h(
        'div',
        keys.map(([key, does]) => h('div.line', h('span.grow', does), h('kbd', key === 'Escape' ? 'Esc' : key))),
      ),
    );
  help.append(
    h(
      'div',
      list('Everywhere', everywhere),
      Object.entries(views).map(([name, view]) => list(words(name), view.keys)),
    ),
  );
  help.onclick = () => help.close();
  document.getElementById('help-button').onclick = () => help.showModal();

  addEventListener('keydown', (event) => {
    const altGraph = event.getModifierState('AltGraph');
    if (document.querySelector('dialog[open]') || event.defaultPrevented || ((event.ctrlKey || event.metaKey) && !altGraph)) return;
    if (event.target.matches('select, input:not([type=checkbox])')) {
      if (event.key === 'Escape') event.target.blur();
      return;
    }
    const keys = [['?', '', () => help.showModal()], ...(shown().content ? views[currentView()].keys : []), ...everywhere];
    const action = keys.find(([key, , run]) => run && key === event.key)?.[2];
    if (action) {
      event.preventDefault();
      attempt(action);
    }
  });
}
