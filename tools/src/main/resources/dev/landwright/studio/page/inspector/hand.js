// Pinning a Feature and naming a Location. The studio writes each to the pack's hand-authoring file, and the map follows.
import { post } from '../shell/api.js';
import { h } from '../shell/dom.js';
import { named } from '../shell/names.js';
import { attempt, notify } from '../shell/notice.js';
import { faint, fold, options, part, symbol } from '../shell/widgets.js';

export const handAt = (world, cell) => world.ask('hand', { location: cell.id });

const write = (world, cell, path, body) =>
  attempt(async () => {
    const { file } = await post(`world/${path}`, { location: cell.id, groundId: world.groundId, ...body }, world.key);
    notify(file ? `Saved in ${file}` : 'Saved', 2500);
  });

export function pinButton(world, cell, hand, template) {
  const pinned = hand.pins.includes(template);
  const onclick = () => write(world, cell, pinned ? 'unpin' : 'pin', { template });
  return (
    !hand.obstacle &&
    (pinned || hand.pinnable.includes(template)) &&
    h('button', { key: `pin ${template}`, onclick }, pinned ? 'Unpin' : 'Pin it here')
  );
}

function form(control, button, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.elements[0].value);
  };
  return h('form.line', { onsubmit }, control, h('button', { key: button }, button));
}

function editor(world, cell, hand) {
  const pinnable = hand.pinnable.filter((id) => !hand.pins.includes(id)).map((id) => [id, named('template', id)]);
  const name = h('input.grow', {
    key: `name ${cell.id}`,
    'aria-label': 'Name',
    value: hand.name ?? '',
    placeholder: cell.name,
    autocomplete: 'off',
  });
  const template = h(
    'select.grow',
    { key: 'pinnable', 'aria-label': 'Feature to pin', required: true },
    options([['', 'Choose a Feature'], ...pinnable]),
  );
  return [
    form(name, 'Name it', (text) => write(world, cell, 'name', { name: text.trim() })),
    hand.name && faint('Leave it empty to give the Location its own name back.'),
    pinnable.length > 0 && form(template, 'Pin it', (id) => write(world, cell, 'pin', { template: id })),
    faint('A pinned Feature stands here whatever the rules say.', hand.file && ` Names and pins are written to ${hand.file}.`),
  ];
}

/** `sentences` say what has been set here by hand. */
export function byHand(world, cell, hand, sentences) {
  const pin = (id) =>
    h('div.line', symbol(world.familyOf(id)), h('span.grow', `${named('template', id)} is pinned`), pinButton(world, cell, hand, id));
  return part(
    null,
    hand.pins.map(pin),
    sentences.filter((sentence) => !hand.misfits.includes(sentence)).map((sentence) => faint(sentence)),
    hand.misfits.map((sentence) => h('p.warn', sentence)),
    fold('by hand', 'Name it, or pin a Feature', hand.obstacle ? faint(hand.obstacle) : editor(world, cell, hand)),
  );
}
