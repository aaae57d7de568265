// The service worker. It stores one whole build, checked file by file, and serves each open page
// from the build that the page started with.
/* exported serveOffline */

/** @param {{ id: string, version: string, files: Record<string, string> }} build with each file's name and hash */
function serveOffline({ id, version, files }) {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const home = worker.registration.scope;
  const family = `glowkiln ${id} ${new URL(home).pathname} `;
  const current = family + version;
  const PAGE = 'index.html';
  /** Pages that are still opening, or asleep in the history, aren't listed as open. */
  const SPARE_PINS = 16;

  /** @param {string} name */
  const address = (name) => home + name.split('/').map(encodeURIComponent).join('/');
  /**
   * A build's cache holds an empty entry here for each page that runs it.
   * @param {string} client
   */
  const pin = (client) => `${home}.glowkiln-client/${client}`;
  const builds = async () => (await caches.keys()).filter((name) => name.startsWith(family));

  /**
   * Which of this folder's files `url` asks for. It may be one that only an earlier build has.
   * @param {string} url
   */
  function nameOf(url) {
    if (!url.startsWith(home)) return null;
    const name = url.slice(home.length).split(/[?#]/)[0];
    return decodeURIComponent(name.replace(/%(?![\da-f]{2})/gi, '%25')) || PAGE;
  }

  /** @param {string} name */
  async function obtain(name) {
    const url = address(name);
    if (name === PAGE) {
      // Hosts add their own scripts to a page, so it is known by its version, not by its hash.
      const html = await (await fetch(url, { cache: 'no-cache' })).text();
      if (!html.includes(version)) throw new Error(`${url} belongs to another build`);
      return new Response(html, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
    }
    const integrity = files[name];
    for (const cacheName of await builds()) {
      const kept = await caches.match(url, { cacheName });
      if (kept?.headers.get('Glowkiln-Integrity') === integrity) return kept;
    }
    // What the page has just downloaded is in the browser's cache, and the hash says whether it is right.
    const response = await fetch(url, { integrity, cache: 'force-cache' }).catch(() => fetch(url, { integrity, cache: 'reload' }));
    const type = response.headers.get('Content-Type') ?? 'application/octet-stream';
    return new Response(await response.blob(), { headers: { 'Content-Type': type, 'Glowkiln-Integrity': integrity } });
  }

  // Fails on any wrong or missing file. The page goes in last, so a cache that has it is whole.
  async function fill() {
    const cache = await caches.open(current);
    const waiting = Object.keys(files).filter((name) => name !== PAGE);
    const store = async () => {
      for (let name = waiting.pop(); name; name = waiting.pop()) await cache.put(address(name), await obtain(name));
    };
    await Promise.all([store(), store(), store(), store()]);
    await cache.put(address(PAGE), await obtain(PAGE));
  }

  /** @param {string} client */
  async function buildOf(client) {
    for (const cacheName of await builds()) {
      if (await caches.match(pin(client), { cacheName })) return cacheName;
    }
    return undefined;
  }

  // Drops the earlier builds that no open page runs, and all but the latest pins.
  async function tidy() {
    const cache = await caches.open(current);
    const pins = (await cache.keys()).filter(({ url }) => url.startsWith(pin('')));
    const open = (await worker.clients.matchAll({ includeUncontrolled: true })).map((client) => client.id);
    const closed = pins.slice(0, -SPARE_PINS).filter(({ url }) => !open.map(pin).includes(url));
    await Promise.all(closed.map((request) => cache.delete(request)));

    const running = await Promise.all(open.map(buildOf));
    for (const name of await builds()) {
      const nextIsArriving = worker.registration.installing ?? worker.registration.waiting;
      if (name !== current && !running.includes(name) && !nextIsArriving) await caches.delete(name);
    }
  }

  /** @param {FetchEvent} event */
  async function open(event) {
    const cache = await caches.open(current);
    const page = await cache.match(address(PAGE));
    if (!page) return fetch(event.request);
    await cache.put(pin(event.resultingClientId), new Response());
    event.waitUntil(tidy());
    return page;
  }

  /**
   * @param {FetchEvent} event
   * @param {string} name
   */
  async function answer(event, name) {
    const cacheName = await buildOf(event.clientId);
    return (cacheName && await caches.match(address(name), { cacheName })) || fetch(event.request);
  }

  /**
   * Takes in a page that came from the network, if it runs this build.
   * @param {string} client
   */
  async function adopt(client) {
    const cache = await caches.open(current);
    await cache.put(pin(client), new Response());
    if (worker.registration.installing ?? worker.registration.waiting) return;
    await worker.clients.claim();
    // Other sites on a shared origin sometimes delete every cache but their own.
    if (!await cache.match(address(PAGE))) await fill();
  }

  worker.addEventListener('install', (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
  worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener('message', (event) => {
    if (event.data === version && event.source instanceof Client) event.waitUntil(adopt(event.source.id));
  });
  worker.addEventListener('fetch', (event) => {
    const { method, mode, url } = event.request;
    const name = method === 'GET' && nameOf(url);
    if (!name) return;
    if (mode !== 'navigate') event.respondWith(answer(event, name));
    else if (name === PAGE) event.respondWith(open(event));
  });
}
