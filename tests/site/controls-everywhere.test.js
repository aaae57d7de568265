// Input, sound and saves in each browser, whose pointer capture, audio and storage all differ a little.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../harness/until.js';
import { BROWSERS, openBrowser } from '../harness/webdriver.js';

for (const browser of BROWSERS) {
  test(`${browser} takes taps, drags and keys and keeps a save, with no error from its sound`, { timeout: 120_000 }, async (t) => {
    const tab = await openBrowser(browser, 'controls');
    t.after(() => tab.close());
    /** @param {(state: import('./controls.js').State) => unknown} accept */
    const reaches = (accept) => until(String(accept), async () => {
      const state = JSON.parse(await tab.evaluate(() => window.wasmBindings.state()));
      return state?.stick && accept(state);
    });
    const to = (/** @type {number} */ x, /** @type {number} */ y) => ({ type: 'pointerMove', x, y, duration: 50 });
    const [down, up] = [{ type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];

    await tab.visit('?sound');
    await tab.point(to(120, 200), down, up);
    await reaches((state) => state.log.filter(([name]) => name === 'tap').length === 1);
    const [shot, width] = [await tab.screenshot(), await tab.evaluate(() => innerWidth)];
    const marker = shot.find((red, green) => red > 127 && green < 60);
    assert.ok(Math.hypot(marker.x * (width / shot.width) - 120, marker.y * (width / shot.width) - 200) <= 1, JSON.stringify(marker));

    await tab.key('keyDown', ' ');
    await reaches((state) => state.firing);
    await tab.key('keyUp', ' ');
    await tab.evaluate(() => ['music', 'shop', 'earn'].forEach((command) => window.wasmBindings.send(command)));
    await reaches((state) => state.firstItem === 0 && !state.firing);
    await tab.point(to(width >> 1, 500), down, to(width >> 1, 400), to(width >> 1, 200), up);
    await reaches((state) => (state.firstItem ?? 0) >= 4 && state.pointers === 0 && state.log.length === 2);
    assert.deepEqual(await tab.errors(), []);

    await tab.visit();
    await reaches((state) => state.coins === 101);
  });
}
