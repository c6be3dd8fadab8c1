// The state of the pack, as the studio last told it.
const listeners = [];
let events;

/** `stamp` changes whenever anything that was fetched may be out of date. */
export const pack = { name: '', revision: 0, stamp: '', problems: [], edits: [], review: null, connected: true };

export const onPack = (listener) => listeners.push(listener);

let outages = 0;

function update(changes) {
  Object.assign(pack, changes);
  listeners.forEach((listener) => listener(pack));
}

function connect() {
  events = new EventSource('/api/pack/events');
  events.addEventListener('pack', (event) => {
    const status = JSON.parse(event.data);
    update({ ...status, connected: true, stamp: `${outages} ${status.contentHash} ${status.revision}` });
  });
  events.onerror = () => {
    outages++;
    update({ connected: false });
  };
}

/** A browser has only six connections for a host, so a tab that is out of sight gives its own up. */
export function followPack() {
  connect();
  const follow = () => {
    events.close();
    if (!document.hidden) connect();
  };
  document.addEventListener('visibilitychange', follow);
}
