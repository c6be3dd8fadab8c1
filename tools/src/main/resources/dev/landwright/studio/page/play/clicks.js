// A move changes the panels. These keep a hasty second click from doing something that was not meant.
import { attempt } from '../shell/notice.js';
import { refresh } from '../shell/store.js';

const HASTE_MILLIS = 600;
const NEAR_PIXELS = 6;

let lastClick = {};
let moving = false;

/** Makes a change and shows the result. One that is asked for meanwhile was chosen on the old state, and is dropped. */
export async function act(change) {
  if (moving) return;
  moving = true;
  await attempt(change);
  await refresh();
  moving = false;
  lastClick.time = performance.now();
}

/** Ignores a click on a button that has only just come under the pointer. */
export function guardClicks(root) {
  root.addEventListener(
    'click',
    (event) => {
      const key = event.target.closest('button')?.dataset.key;
      if (!key || !event.detail) return;
      const click = { key, x: event.clientX, y: event.clientY, time: performance.now() };
      const hasty = click.time - lastClick.time < HASTE_MILLIS && Math.hypot(click.x - lastClick.x, click.y - lastClick.y) < NEAR_PIXELS;
      if (hasty && key !== lastClick.key) event.stopPropagation();
      else lastClick = click;
    },
    true,
  );
}

/** Scrolls a panel, after `redraw`, so that the button that was last clicked is where it was. */
export function keepingPlace(panel, redraw) {
  const top = () => [...panel.querySelectorAll('button')].find((each) => each.dataset.key === lastClick.key)?.getBoundingClientRect().top;
  const before = top();
  redraw();
  const drift = () => Math.round(top() - before) || 0;
  panel.scrollTop += drift();
  // At either end of the panel there is no more to scroll, so room is made.
  if (drift() < 0) panel.firstChild.style.marginTop = `${-drift()}px`;
  if (drift() > 0) panel.lastChild.style.paddingBottom = `${panel.clientHeight}px`;
  panel.scrollTop += drift();
}

/** The items in the order that they had `earlier`, with those that are new after them. */
export function inEarlierOrder(items, earlier, keyOf) {
  const places = new Map(earlier.map((item, place) => [keyOf(item), place]));
  const placeOf = (item) => places.get(keyOf(item)) ?? earlier.length;
  return items.toSorted((one, other) => placeOf(one) - placeOf(other));
}
