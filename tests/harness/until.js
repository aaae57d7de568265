// Waits for a condition, so that no test depends on how fast the machine is.
import { setTimeout as pause } from 'node:timers/promises';

/**
 * Asks again and again until `look` gives something truthy, and returns that.
 * @template T
 * @param {string} what is being waited for
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, look, ms = 30_000) {
  for (const deadline = Date.now() + ms; Date.now() < deadline; await pause(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}
