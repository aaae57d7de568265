// A short play of Lantern by touch, on each renderer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../harness/until.js';
import { SAVE_KEY, onScreen, resume } from './lantern.js';

const INKS = [0x000000, 0x1b1f45, 0x33567c, 0x7dbcb8, 0x6a2c55, 0xd4573b, 0xf8b44c, 0xfff4d4];

for (const [renderer, query] of [['webgl2', '?seed=1'], ['soft', '?seed=1&renderer=soft']]) {
  test(`Lantern is played with two thumbs to a fire that saves, in eight inks, on ${renderer}`, async (t) => {
    const phone = await resume({ beacons: 1 }, query);
    t.after(() => phone.close());
    assert.equal(await phone.page.locator('#glowkiln-stage').getAttribute('data-renderer'), renderer);

    await phone.fingers.drag(onScreen(30, 130), onScreen(60, 130));
    await until('the first fire to be saved', async () => {
      await phone.fingers.tap(...onScreen(250, 110), 1);
      await phone.frames(45);
      return /"fire":\d/.test(await phone.page.evaluate((key) => localStorage.getItem(key) ?? '', SAVE_KEY));
    }, 60_000);
    await phone.fingers.up();

    const shot = await phone.screenshot();
    /** @param {(color: number) => boolean} matches */
    const count = (matches) => shot.find((red, green, blue) => matches((red << 16) | (green << 8) | blue)).count;
    assert.equal(count((color) => !INKS.includes(color)), 0);
    assert.ok(count((color) => color !== 0) > 10_000, 'the screen is dark');
    assert.deepEqual(phone.errors, []);
  });
}
