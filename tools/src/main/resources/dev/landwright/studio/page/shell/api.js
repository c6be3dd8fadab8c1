// Calls to the studio's JSON API. Each gives its answer or throws a Failure, in the language that the page is going to.
import { Failure } from './failure.js';
import { asked } from './store.js';

const SILENT = 'The studio does not answer. Is "landwright studio" still running?';

let waiting = 0;

export function url(path, query = {}) {
  const given = Object.entries({ lang: asked().lang, ...query }).filter(([, value]) => value !== undefined);
  return `/api/${path}?${new URLSearchParams(given)}`;
}

/** Gives what `read` makes of a good response. */
export async function call(address, options, read = (response) => (response.status === 204 ? null : response.json())) {
  document.body.classList.toggle('busy', ++waiting > 0);
  try {
    const response = await fetch(address, options);
    if (response.ok) return await read(response);
    const { problems } = await response.json().catch(() => ({}));
    throw new Failure(response.status, problems ?? [{ message: `The studio could not answer that (HTTP status ${response.status}).` }]);
  } catch (thrown) {
    throw thrown instanceof Failure ? thrown : new Failure(0, [{ message: SILENT }]);
  } finally {
    document.body.classList.toggle('busy', --waiting > 0);
  }
}

export const get = (path, query) => call(url(path, query));

/** The address holds its numbers as text, and a seed may have more digits than a Number keeps. */
const asJson = (body) =>
  JSON.stringify(body).replace(/"(seed|locations|size|starts)":"([-+]?\d+)"/g, (_, key, digits) => `"${key}":${BigInt(digits)}`);

export const post = (path, body, query, headers) =>
  call(url(path, query), { method: 'POST', headers, body: body instanceof Blob ? body : asJson(body) });

export const remove = (path, query) => call(url(path, query), { method: 'DELETE' });

/** Gives a function of a key and a task, which runs the task unless its last good run had the same key. */
export function remembering() {
  let last;
  return async (key, task) => {
    const text = JSON.stringify(key);
    if (last?.text !== text) last = { text, answer: await task() };
    return last.answer;
  };
}
