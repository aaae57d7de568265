// The game of PNG sprites, and the second wasm file that only a browser without WebGL2 downloads.
import assert from 'node:assert/strict';
import { withoutWebGl2 } from '../harness/stubs.js';
import { phoneTest, until } from '../harness/test.js';

/** @typedef {import('../harness/phone.js').Phone} Phone */

const DEFERRED = /_deferred\.wasm$/;
const UNREACHED = /Failed to load resource|Failed to fetch|fetching the script/;

/** @param {Phone} phone */
async function koiComeToAFinger(phone) {
  await phone.fingers.down(230, 200);
  await until('the golden koi to gather', async () => {
    const { count, x, y } = (await phone.screenshot()).find((red, green, blue) => red > 240 && green > 170 && green < 195 && blue < 55);
    return count > 500 && Math.hypot(x - 230, y - 200) < 50;
  });
}

/** @param {Phone} phone */
const stored = (phone) => until('the game to be stored', () => phone.page.evaluate(() => navigator.serviceWorker.controller !== null));

phoneTest('the koi come to a finger, and the software renderer is neither fetched nor stored', 'sprites', { query: '?seed=1', offline: true }, async (phone) => {
  await koiComeToAFinger(phone);
  await stored(phone);
  assert.deepEqual(phone.host.requests.filter((name) => DEFERRED.test(name)), []);
});

phoneTest('without WebGL2 it is fetched and stored, and the game plays offline', 'sprites', {
  query: '?seed=1', offline: true, stub: withoutWebGl2, errors: UNREACHED,
}, async (phone) => {
  await stored(phone);
  const url = new URL(String(phone.host.requests.find((name) => DEFERRED.test(name))), phone.host.url).href;
  await until('the renderer to be stored', () => phone.page.evaluate(async (file) => Boolean(await caches.match(file)), url));
  phone.host.reachable = false;
  await phone.devtools.send('Network.clearBrowserCache');
  await phone.page.reload();
  await phone.page.locator('[data-renderer=soft]').waitFor();
  await koiComeToAFinger(phone);
});

phoneTest('a player is told when the software renderer cannot be fetched', 'sprites', {
  stub: withoutWebGl2, wait: false, errors: /404/, prepare: (host) => host.route(DEFERRED, (response) => response.writeHead(404).end()),
}, async (phone) => {
  await assert.rejects(phone.started(), /could not be downloaded[^]*_deferred\.wasm: the server answered 404/);
});

phoneTest('the debug panel is fetched when it is asked for', 'sprites', { query: '?debug' }, async (phone) => {
  await phone.page.locator('#glowkiln-debug', { hasText: 'atlas regions 6' }).waitFor();
});
