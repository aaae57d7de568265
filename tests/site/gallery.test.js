// The gallery as a visitor sees it. Its pictures are checked by the crate's own tests.
import assert from 'node:assert/strict';
import { SCREENS } from '../harness/phone.js';
import { phoneTest, until } from '../harness/test.js';

phoneTest('the front page is links with thumbnails, and a link plays its effect', 'gallery', { wait: false }, async (phone) => {
  const link = phone.page.locator('a[href="?effect=rain"]');
  await link.scrollIntoViewIfNeeded();
  await until('its thumbnail', () => link.locator('img').evaluate((image) => /** @type {HTMLImageElement} */ (image).naturalWidth > 0));
  await link.tap();
  await phone.started();
  assert.match(await phone.page.innerText('pre'), /^\/\/! Rain\.[^]*impl Game for Demo/);
});

phoneTest('an unknown effect is named as text above the list', 'gallery', { wait: false, query: '?effect=<b>fog' }, async (phone) => {
  assert.match(await phone.page.innerText('#index [role=alert]'), /<b>fog/);
});

for (const [name, screen] of Object.entries({ upright: SCREENS.small, sideways: { ...SCREENS.landscape, ratio: 1 } })) {
  phoneTest(`held ${name}, the scene and its source both fit and a finger drives the scene`, 'gallery', { screen, query: '?effect=dither_wipe' }, async (phone) => {
    const [stage, source] = await Promise.all(['#stage', 'article'].map((part) => phone.page.locator(part).boundingBox()));
    assert.ok(stage && source);
    for (const box of [stage, source]) {
      assert.ok(box.width >= 300 && box.height >= 200 && box.x + box.width <= screen.width + 1 && box.y + box.height <= screen.height + 1);
    }
    const middle = stage.y + stage.height / 2;
    /** The sun is the only light thing in the scene's middle. */
    const sunShows = async () => {
      await phone.frames(4);
      const shot = await phone.screenshot();
      return [0, 1, 2, 3, 4, 5].some((step) => shot.pixel(Math.round(stage.x + stage.width * 0.64 + step), Math.round(middle - stage.width * 0.08))[0] > 200);
    };
    await phone.fingers.down(stage.x + 4, middle);
    assert.equal(await sunShows(), true);
    await phone.fingers.move(stage.x + stage.width - 2, middle);
    assert.equal(await sunShows(), false);
  });
}
