// A message that shows for a moment.
const SHOWN_MILLIS = 5000;
let timer;

export function notify(text, millis = SHOWN_MILLIS) {
  const notice = document.getElementById('notice');
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.hidden = true), millis);
}

/** Runs a task, and shows why if it fails. */
export async function attempt(task) {
  try {
    await task();
  } catch (failure) {
    notify(failure.message);
    if (!failure.problems) console.error(failure);
  }
}
