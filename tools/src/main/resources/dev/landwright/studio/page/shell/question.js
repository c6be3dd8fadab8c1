// A question that must be answered before the page goes on.
import { h } from './dom.js';

const dialog = document.getElementById('question');

/** Gives the key of the answer that is chosen, or "" for Cancel or Esc. `answers` has each button's words, by key. */
export function question(text, answers) {
  const button = (value, words) => h('button', { value, autofocus: !value }, words);
  dialog.replaceChildren(
    h(
      'form.part',
      { method: 'dialog' },
      h('p', { id: 'question-text' }, text),
      h(
        'div.wrap',
        Object.entries(answers).map(([key, words]) => button(key, words)),
        button('', 'Cancel'),
      ),
    ),
  );
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue), { once: true }));
}
