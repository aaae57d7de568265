// Opens Lantern on a phone that is held sideways.
import { SCREENS } from '../harness/phone.js';

/** @typedef {import('../harness/phone.js').Phone} Phone */

const SAVE_KEY = 'glowkiln/lantern/progress';

/**
 * Where a pixel of the game is on that screen, in CSS pixels.
 * @param {number} x @param {number} y
 * @returns {[number, number]}
 */
export const onScreen = (x, y) => [102 + 2 * x, 15 + 2 * y];

/**
 * The options for a phone that has saved this much, until it saves more.
 * @param {object} progress
 * @param {string} query
 */
export function savedAt(progress, query) {
  const save = JSON.stringify(`glowkiln-save/1 v1 ${JSON.stringify(progress)}`);
  return { query, screen: SCREENS.landscape, stub: `localStorage['${SAVE_KEY}'] ??= ${save}` };
}

/**
 * @param {Phone} phone
 * @returns {Promise<{ beacons: number, fire?: number, seconds: number }>}
 */
export async function progressOf(phone) {
  const save = await phone.page.evaluate((key) => localStorage.getItem(key) ?? '', SAVE_KEY);
  return JSON.parse(save.slice(save.indexOf('{')));
}

/**
 * Waits until no file is on its way, and then for a screen to be uncovered.
 * @param {Phone} phone
 */
export async function settle(phone) {
  await phone.started();
  await phone.page.waitForLoadState('networkidle');
  await phone.frames(20);
}

/**
 * Taps Continue, and waits for the area to be uncovered.
 * @param {Phone} phone
 */
export async function resume(phone) {
  await settle(phone);
  await Promise.all([phone.page.waitForResponse(/\.tmx/), phone.fingers.tap(...onScreen(96, 166))]);
  await phone.frames(100);
}
