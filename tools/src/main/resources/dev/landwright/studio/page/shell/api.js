// Calls to the studio's JSON API.

export class Refused extends Error {
  constructor(status, problems) {
    super(problems.map((problem) => problem.message).join('\n'));
    this.status = status;
    this.problems = problems;
  }
}

let waiting = 0;

export function url(path, query = {}) {
  return `/api/${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined))}`;
}

async function call(address, options) {
  document.body.classList.toggle('busy', ++waiting > 0);
  try {
    const response = await fetch(address, options);
    const answer = response.status === 204 ? null : await response.json();
    if (!response.ok) throw new Refused(response.status, answer.problems);
    return answer;
  } finally {
    document.body.classList.toggle('busy', --waiting > 0);
  }
}

export const get = (path, query) => call(url(path, query));

/** The address holds its numbers as text, and a seed may have more digits than a Number keeps. */
const asJson = (body) => JSON.stringify(body).replace(/"(seed|locations|size)":"([-+]?\d+)"/g, (_, key, digits) => `"${key}":${BigInt(digits)}`);

export const post = (path, body, query) => call(url(path, query), { method: 'POST', body: body instanceof Blob ? body : asJson(body) });

export const remove = (path) => call(url(path), { method: 'DELETE' });

/** Runs a task one at a time. Calls that come while it runs are served by one more run, so the last state always wins. */
export function serially(task) {
  let running = Promise.resolve();
  let queued = null;
  return () => {
    queued ??= running.then(() => {
      queued = null;
      return task();
    });
    running = queued.catch(() => {});
    return queued;
  };
}
