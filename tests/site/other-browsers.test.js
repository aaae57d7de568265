// The parts of the shell that lean hardest on the browser, in each browser.
/* global wasmBindings, loser */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answer } from '../harness/host.js';
import { until } from '../harness/until.js';
import { BROWSERS, openBrowser } from '../harness/webdriver.js';
import { GREEN, RED, png } from './probe.js';

for (const browser of BROWSERS) {
  test(`${browser}: pictures load or fail by name, and outlive a lost context`, async (t) => {
    const tab = await openBrowser(browser, 'probe');
    t.after(tab.close);
    /** @returns {Promise<import('./probe.js').State>} */
    const state = () => tab.evaluate(() => JSON.parse(wasmBindings.state()));
    /** @param {string} command */
    const send = (command) => tab.evaluate((text) => wasmBindings.send(text), command);
    /** @param {number[]} color */
    const shows = (color) => until(`the colour ${color}`, async () => (
      (await tab.screenshot()).find((...pixel) => pixel.every((value, i) => Math.abs(value - color[i]) <= 2)).count > 3000));
    tab.host.route(/red\.png/, answer(png(RED)));
    tab.host.route(/green\.png/, answer(png(GREEN)));
    tab.host.route(/mist\.png/, answer(png([255, 255, 255, 128])));
    tab.host.route(/noise\.png/, answer('not a picture'));
    await tab.visit();

    await send('load mist.png');
    await shows([144, 152, 160]);
    await send('load red.png');
    await shows(RED);
    for (const [url, cause] of [['missing.png', '404'], ['noise.png', 'damaged']]) {
      await send(`load ${url}`);
      await until(`the error for ${url}`, async () => (await state()).errors.some((error) => error.startsWith(url) && error.includes(cause)));
    }

    await tab.evaluate(() => {
      window.loser = /** @type {WEBGL_lose_context} */ (document.querySelector('canvas')?.getContext('webgl2')?.getExtension('WEBGL_lose_context'));
      loser.loseContext();
      setTimeout(() => loser.restoreContext(), 300);
    });
    const { steps } = await state();
    await until('the game to go on', async () => (await state()).steps > steps + 5);
    await shows(RED);
    assert.equal((await state()).renderer, 'webgl2');

    await tab.visit('?renderer=soft');
    await send('load green.png');
    await shows(GREEN);
    const widths = await tab.evaluate(() => [document.querySelector('canvas')?.clientWidth, innerWidth]);
    assert.equal(widths[0], widths[1]);
  });
}
