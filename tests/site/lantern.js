// Opens Lantern on a phone that is held sideways.
import { SCREENS, openPhone } from '../harness/phone.js';

export const SAVE_KEY = 'glowkiln/lantern/progress';

/**
 * Where a pixel of the game is on that screen, in CSS pixels.
 * @param {number} x @param {number} y
 * @returns {[number, number]}
 */
export const onScreen = (x, y) => [102 + 2 * x, 15 + 2 * y];

/**
 * Plants a save, continues from it, and waits for the area to be uncovered.
 * @param {object} progress
 * @param {string} query
 */
export async function resume(progress, query) {
  const phone = await openPhone('lantern', { query, screen: SCREENS.landscape, wait: false });
  await phone.started();
  await phone.page.evaluate(([key, json]) => { localStorage.setItem(key, `glowkiln-save/1 v1 ${json}`); }, [SAVE_KEY, JSON.stringify(progress)]);
  await phone.page.reload({ waitUntil: 'networkidle' });
  await phone.frames(20);
  const map = phone.page.waitForResponse(/\.tmx/);
  await phone.fingers.tap(...onScreen(115, 166));
  await map;
  await phone.frames(100);
  return phone;
}
