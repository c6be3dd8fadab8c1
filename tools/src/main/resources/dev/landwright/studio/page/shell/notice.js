// A message that shows for a moment.
import { asFailure } from './failure.js';

const SHOWN_MILLIS = 5000;
const notice = document.getElementById('notice');
let timer;

export function notify(text, millis = SHOWN_MILLIS) {
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.hidden = true), millis);
}

/** Takes down the message, unless another has replaced it. */
export function withdraw(text) {
  if (notice.textContent === text) notice.hidden = true;
}

export const report = (thrown) => notify(asFailure(thrown).message, 2 * SHOWN_MILLIS);

/** Runs a task, and shows why if it fails. */
export async function attempt(task) {
  try {
    await task();
  } catch (thrown) {
    report(thrown);
  }
}
