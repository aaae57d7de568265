// The game's room on the screen: rotation, notches, odd pixel ratios, no room at all, and the optional extras.
/* global seen */
import assert from 'node:assert/strict';
import { SCREENS } from '../harness/phone.js';
import { setHidden } from '../harness/stubs.js';
import { phoneTest, until } from '../harness/test.js';
import { obey, reaches, state } from './probe.js';

/**
 * Checks that the probe's four markers lie in the corners of this rectangle of device pixels.
 * @param {import('./probe.js').Phone} phone @param {number[]} rectangle
 */
async function assertFills(phone, [left, top, right, bottom]) {
  await phone.frames(3);
  const shot = await phone.screenshot();
  for (const [x, y] of [[left + 1, top + 1], [right - 2, top + 1], [left + 1, bottom - 2], [right - 2, bottom - 2]]) {
    assert.deepEqual(shot.pixel(x, y), [255, 0, 255], `at ${x}, ${y}`);
  }
}

phoneTest('the game fills the window through a rotation and a moving address bar', 'probe', {}, async (phone) => {
  for (const [width, height] of [[360, 640], [640, 360], [640, 304], [360, 584]]) {
    await phone.page.setViewportSize({ width, height });
    await reaches(phone, ({ size }) => Math.abs(size[0] / size[1] - width / height) < 0.01);
    await assertFills(phone, [0, 0, width, height]);
  }
});

phoneTest('a notch becomes a safe area in game units, even when no size changes', 'probe', {}, async (phone) => {
  await phone.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34, left: 10, right: 0 } });
  assert.deepEqual((await reaches(phone, ({ safe }) => safe[1] > 0)).safe, [10, 47, 350, 559]);
  await assertFills(phone, [10, 47, 360, 606]);
});

phoneTest('the pixel ratio is capped at 2', 'probe', { screen: SCREENS.iphone, query: '?resolution=fixed' }, async (phone) => {
  assert.equal(await phone.game.locator('canvas').getAttribute('width'), '780');
  await assertFills(phone, [0, 0, 1170, 2532]);
});

phoneTest('at a fractional pixel ratio every pixel of a grid is the same whole size', 'probe', { screen: SCREENS.android, query: '?pixels&resolution=fixed' }, async (phone) => {
  const shot = await phone.screenshot();
  // 412 × 2.625 device pixels hold 320 three times.
  assert.equal(shot.find((red, green, blue) => red === 0 && green === 0 && blue === 255).count, (64 * 3) ** 2);
  assert.equal(shot.find((red, green, blue) => red === 255 && green === 255 && blue === 0).count, (64 * 3) ** 2);
});

/** @param {string} styles */
const holder = (styles) => `new MutationObserver((_, observer) => {
  if (!document.body) return;
  observer.disconnect();
  document.body.insertAdjacentHTML('afterbegin', '<div id="holder" style="${styles}"></div>');
}).observe(document, { childList: true, subtree: true })`;

phoneTest("a game sits in a page's element, and waits while that has no size", 'probe', {
  query: '?inside',
  wait: false,
  stub: holder('display:none;position:absolute;left:30px;top:50px;width:200px;height:300px'),
}, async (phone) => {
  /** @param {string} display */
  const show = (display) => phone.game.locator('#holder').evaluate((element, value) => { element.style.display = value; }, display);
  await phone.game.locator('#holder > #glowkiln-stage').waitFor({ state: 'attached' });
  await phone.frames(5);
  assert.deepEqual([await state(phone), await phone.game.locator('#glowkiln-loading').count()], [null, 0]);
  await show('block');
  await phone.started();
  await assertFills(phone, [30, 50, 230, 350]);
  await show('none');
  await phone.frames(3);
  const { steps } = await state(phone);
  await phone.frames(5);
  assert.equal((await state(phone)).steps, steps);
  await show('block');
  await assertFills(phone, [30, 50, 230, 350]);
});

phoneTest("an element with no height of its own takes the game's shape", 'probe', { query: '?inside', stub: holder('width:240px') }, async (phone) => {
  await assertFills(phone, [0, 0, 240, 240]);
});

phoneTest('a game that needs landscape pauses and asks for the phone to be turned', 'probe', { query: '?landscape' }, async (phone) => {
  const prompt = phone.game.getByText('Turn your phone on its side');
  await prompt.waitFor();
  assert.equal((await state(phone)).steps, 0);
  await phone.page.setViewportSize({ width: 640, height: 360 });
  await reaches(phone, (now) => now.steps > 0);
  assert.equal(await prompt.isVisible(), false);
  await phone.page.setViewportSize({ width: 360, height: 640 });
  await phone.game.getByText('Play as it is').tap();
  const { steps } = await state(phone);
  await reaches(phone, (now) => now.steps > steps);
});

phoneTest('a desktop window is never asked to turn', 'probe', { query: '?landscape', context: { isMobile: false, hasTouch: false } }, async (phone) => {
  await reaches(phone, (now) => now.steps > 0);
  assert.equal(await phone.game.locator('#glowkiln-turn').isVisible(), false);
});

phoneTest('fullscreen waits for a tap, and the wake lock is taken again after an app switch', 'probe', {
  stub: () => {
    window.seen = [];
    const { requestFullscreen } = Element.prototype;
    Element.prototype.requestFullscreen = function () {
      return window.event?.type === 'pointerup' ? requestFullscreen.call(this) : Promise.reject(new TypeError('no gesture'));
    };
    Object.defineProperties(navigator, {
      vibrate: { value: (/** @type {number} */ ms) => seen.push(`vibrate ${ms}`) },
      wakeLock: { value: { request: async (/** @type {string} */ kind) => seen.push(kind) } },
    });
  },
}, async (phone) => {
  assert.deepEqual((await obey(phone, 'extras')).notes, ['true']);
  await setHidden(phone, true);
  await setHidden(phone, false);
  assert.deepEqual(await phone.game.evaluate(() => seen), ['vibrate 50', 'screen', 'screen']);
  await phone.fingers.tap(100, 400);
  await until('fullscreen', () => phone.game.evaluate(() => document.fullscreenElement?.id === 'glowkiln-stage'));
});

phoneTest('a phone with no fullscreen, wake lock or vibration plays on', 'probe', {
  stub: () => {
    for (const { prototype } of [Navigator, Element, Document]) {
      for (const name of ['vibrate', 'wakeLock', 'requestFullscreen', 'fullscreenEnabled', 'fullscreenElement']) Reflect.deleteProperty(prototype, name);
    }
  },
}, async (phone) => {
  assert.deepEqual((await obey(phone, 'extras')).notes, ['false']);
});

phoneTest('a link opens a page, and never runs a script', 'probe', { errors: /given a script/ }, async (phone) => {
  await obey(phone, 'link \tJava\nScript:void(document.title="ran")');
  await obey(phone, 'link #credits');
  assert.equal(phone.errors.length, 1);
  assert.deepEqual(await phone.game.evaluate(() => [document.title === 'ran', location.hash]), [false, '#credits']);
});

phoneTest('the game is told when the player prefers reduced motion', 'probe', { context: { reducedMotion: 'reduce' } }, async (phone) => {
  assert.equal((await state(phone)).reducedMotion, true);
  await phone.page.emulateMedia({ reducedMotion: 'no-preference' });
  await reaches(phone, (now) => !now.reducedMotion);
});
