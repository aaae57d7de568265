// Saves in the browser's own storage, and in storage that fails.
import assert from 'node:assert/strict';
import { phoneTest } from '../harness/test.js';
import { reaches } from './controls.js';
import { send } from './probe.js';

/** @param {import('./controls.js').Phone} phone */
const coins = async (phone) => (await reaches(phone, () => true)).coins;

phoneTest('what a game saves as its page closes is there on the next visit, for that game alone', 'controls', {}, async (phone) => {
  await send(phone, 'earn');
  await reaches(phone, (state) => state.coins === 1);
  await phone.page.goto(`${phone.url}?other-game`);
  assert.equal(await coins(phone), 0);
  await phone.page.goto(phone.url);
  assert.equal(await coins(phone), 101);
});

phoneTest('storage that throws when it is looked at is reported, and play goes on from memory', 'controls', {
  iframe: true,
  errors: /blocks storage/,
  stub: () => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('denied', 'SecurityError'); } }),
}, async (phone) => {
  await send(phone, 'earn');
  const { log } = await reaches(phone, (state) => state.coins === 1 && state.log.length > 0);
  assert.deepEqual(log, [['error', 'the save "purse" will not be kept, because the browser blocks storage']]);
});

phoneTest('full storage is reported, and the save is written once there is room', 'controls', { errors: /is full/ }, async (phone) => {
  await phone.game.evaluate(() => {
    let filler = '';
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch { /* A smaller piece may fit. */ }
    }
  });
  await send(phone, 'earn');
  const { log } = await reaches(phone, (state) => state.log.length > 0);
  assert.deepEqual(log, [['error', 'the save "purse" was not written, because storage is full']]);
  await phone.game.evaluate(() => localStorage.removeItem('filler'));
  await phone.game.waitForFunction(() => localStorage.getItem('glowkiln/controls/purse') === 'glowkiln-save/1 v1 {"coins":1}');
});

phoneTest('a game that neither saves nor plays sound downloads neither', 'probe', {}, async (phone) => {
  const download = (/** @type {string} */ page) => phone.page.goto(page).then(() => phone.started()).then(() => phone.page.evaluate(async () => {
    const files = performance.getEntriesByType('resource').filter(({ name }) => /\.(js|wasm)$/.test(name));
    const text = (await Promise.all(files.map(async ({ name }) => (await fetch(name)).text()))).join();
    return ['localStorage', 'glowkiln-save', 'AudioContext', 'glowkiln-ui'].filter((word) => text.includes(word));
  }));
  assert.deepEqual(await download(phone.url), []);
  assert.equal((await download(new URL('../controls/', phone.url).href)).length, 4);
});
