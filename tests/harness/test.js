// Declares tests that are handed a phone, and clears up after them.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT } from './host.js';
import { openPhone } from './phone.js';

export { until } from './until.js';

/**
 * A test in Chromium. It also fails on any error in the page that `errors` doesn't match,
 * and a failure leaves a screenshot in target/browser-failures.
 * @param {string} title
 * @param {string} page a folder of web/ or tests/pages
 * @param {import('./phone.js').PhoneOptions & { errors?: RegExp }} options
 * @param {(phone: import('./phone.js').Phone) => Promise<unknown>} body
 */
export function phoneTest(title, page, options, body) {
  test(title, { timeout: 120_000 }, async (t) => {
    const phone = await openPhone(page, options);
    t.after(() => phone.close(), { timeout: 60_000 });
    try {
      await body(phone);
      assert.deepEqual(phone.errors.filter((error) => !options.errors?.test(error)), [], 'the page reported errors');
    } catch (error) {
      const file = path.join(ROOT, 'target/browser-failures', `${title.replace(/\W+/g, '-')}.png`);
      await phone.screenshot().then((shot) => shot.save(file), () => {});
      t.diagnostic(`screenshot: ${file}; errors in the page: ${JSON.stringify(phone.errors)}`);
      throw error;
    }
  });
}
