// Talks to the probe page (tests/pages/probe), and makes files for it to load.
/* global wasmBindings, stepFrames */
import { PNG } from 'pngjs';
import { until } from '../harness/until.js';

/** @typedef {import('../harness/phone.js').Phone} Phone */
/**
 * @typedef {object} State
 * @property {number} steps
 * @property {string} seed
 * @property {string | null} name
 * @property {number} digest
 * @property {number[]} at
 * @property {string[]} errors
 * @property {string[]} notes
 * @property {number} hides
 * @property {number} levels
 * @property {number} loading
 * @property {number[]} size
 * @property {number[]} safe
 * @property {boolean} reducedMotion
 * @property {number} regions
 * @property {number} pageSize
 * @property {string} renderer
 * @property {number} resolution
 * @property {number} uploaded
 * @property {number} memory
 */

export const [RED, GREEN, BLUE, YELLOW] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];
/** Where the slot and the kept layer are drawn on the default screen. */
export const [SLOT, LAYER] = /** @type {const} */ ([[60, 60], [140, 60]]);

/**
 * @param {Phone} phone
 * @returns {Promise<State>}
 */
export const state = (phone) => phone.game.evaluate(() => JSON.parse(window.wasmBindings?.state() ?? 'null'));

/**
 * Waits until the game's state is as `accept` wants it, and gives that state.
 * @param {Phone} phone @param {(state: State) => unknown} accept
 */
export const reaches = (phone, accept) => until(String(accept), async () => {
  const now = await state(phone);
  return now && accept(now) ? now : null;
});

/** @param {Phone} phone @param {string} command */
export const send = (phone, command) => phone.game.evaluate((text) => wasmBindings.send(text), command);

/**
 * Sends a command, and waits until it has been obeyed and its loads are over.
 * @param {Phone} phone @param {string} command
 */
export async function obey(phone, command) {
  await send(phone, command);
  const { steps } = await state(phone);
  await reaches(phone, (now) => now.steps > steps && now.loading === 0);
  await phone.frames(2);
  return state(phone);
}

/** @param {Phone} phone */
export const slotColor = async (phone) => (await phone.screenshot()).pixel(...SLOT);

/**
 * A PNG of one colour.
 * @param {number[]} color red, green, blue and perhaps alpha
 */
export function png([red, green, blue, alpha = 255], width = 64, height = width) {
  const picture = new PNG({ width, height });
  picture.data.fill(Buffer.from([red, green, blue, alpha]));
  return PNG.sync.write(picture, { filterType: 0 });
}

/**
 * A route that answers with `body`.
 * @param {Buffer | string} body
 * @returns {import('../harness/host.js').Route}
 */
export const answer = (body, type = 'image/png') => (response) => response.writeHead(200, { 'Content-Type': type }).end(body);

/** A stub after which frames come only from `stepFrames`. */
export function steppedFrames() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let clock = 1000;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.stepFrames = (count, intervalMs) => {
    for (let frame = 0; frame < count; frame++) {
      clock += intervalMs;
      for (const callback of waiting.splice(0)) callback(clock);
    }
  };
}

/**
 * Under `steppedFrames`, runs frames and gives the state after them.
 * @param {Phone} phone @param {number} count @param {number} intervalMs
 */
export async function step(phone, count, intervalMs) {
  await until('the wasm', () => phone.game.evaluate(() => 'wasmBindings' in window));
  await phone.game.evaluate(([frames, ms]) => stepFrames(frames, ms), [count, intervalMs]);
  return state(phone);
}

/**
 * Switches to another app, or back.
 * @param {Phone} phone @param {boolean} hidden
 */
export const setHidden = (phone, hidden) => phone.game.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}, hidden);
