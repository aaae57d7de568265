// What only a browser can show of Survivors. Its rules are tested under Headless.
import assert from 'node:assert/strict';
import { phoneTest } from '../harness/test.js';

phoneTest('the title links to the other pages, under any sub-path', 'survivors', { errors: /404/ }, async (phone) => {
  const [home, { width, height }] = [phone.page.url(), phone.page.viewportSize() ?? { width: 0, height: 0 }];
  await phone.frames(3);
  await phone.fingers.tap(width * 0.82, height - 55);
  await phone.frames(30);
  const leaving = phone.page.waitForRequest((request) => request.isNavigationRequest());
  await phone.fingers.tap(width / 2, height / 2);
  assert.equal((await leaving).url(), new URL('gallery/', home).href);
});

phoneTest('a run is stored when the player leaves, and a tap goes on with it', 'survivors', {}, async (phone) => {
  const stored = () => phone.page.evaluate(() => /"run":\{"seconds":(\d+)/.exec(localStorage.getItem('glowkiln/survivors/profile') ?? '')?.[1]);
  const playAndReload = async () => {
    await phone.frames(3);
    await phone.fingers.tap(100, 200);
    await phone.frames(5);
    await phone.page.waitForTimeout(1500);
    await phone.page.reload();
    await phone.started();
    return Number(await stored());
  };
  const first = await playAndReload();
  assert.ok(first >= 1 && await playAndReload() > first);
});
