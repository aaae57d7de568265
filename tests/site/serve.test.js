// The development servers: `cargo xtask serve` in a project outside the checkout, and plain `trunk serve` in it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { serve } from '../harness/dev-server.js';
import { ROOT } from '../harness/host.js';
import { FIRST_FRAME } from '../harness/phone.js';
import { until } from '../harness/until.js';

/** @param {string} words */
const program = (words) => `use wasm_bindgen::prelude::*;
  #[wasm_bindgen] extern "C" { fn eval(script: &str); }
  fn main() { eval("document.body.textContent = '${words}'"); }`;

test('xtask serves every page, and reloads each on a change', async (t) => {
  const project = fs.mkdtempSync(path.join(os.tmpdir(), 'my games '));
  /** @param {string} name @param {string | Buffer} content */
  const write = (name, content) => {
    fs.mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
    fs.writeFileSync(path.join(project, name), content);
  };
  write('Cargo.toml', '[workspace]\nresolver = "3"\nmembers = ["web/*"]\n[profile.play]\ninherits = "dev"\ndebug = false');
  write('Cargo.lock', fs.readFileSync(path.join(ROOT, 'Cargo.lock')));
  for (const name of ['first', 'second']) {
    write(`web/${name}/Cargo.toml`, `[package]\nname = "${name}"\nedition = "2024"\n[dependencies]\nwasm-bindgen = "0.2"`);
    write(`web/${name}/src/main.rs`, program(`${name} page`));
    write(`web/${name}/assets/level.txt`, 'old level');
  }
  const { url, context, output } = await serve(t, project, [process.env.XTASK ?? path.join(ROOT, 'target/debug/xtask'), 'serve']);
  t.after(() => fs.rmSync(project, { recursive: true, maxRetries: 5 }));
  const [first, second] = [await context.newPage(), await context.newPage()];
  await first.goto(url);
  await second.goto(`${url}second/`);
  await first.getByText('first page').waitFor();
  await second.getByText('second page').waitFor();
  assert.ok(output().includes(`${url}second/`));

  await t.test('a missing PNG is a 404, and nothing may be cached', async () => {
    assert.equal((await fetch(`${url}assets/missing.png`)).status, 404);
    assert.equal((await fetch(`${url}second/assets/level.txt`)).headers.get('Cache-Control'), 'no-store');
    assert.equal(await first.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
  });
  await t.test('a change of code reloads a page below the top', async () => {
    write('web/second/src/main.rs', program('changed code'));
    await second.getByText('changed code').waitFor();
  });
  await t.test('a changed asset is served at once', async () => {
    write('web/first/assets/level.txt', 'new level');
    await until('the new level', () => first.evaluate(async () => await (await fetch('assets/level.txt')).text() === 'new level').catch(() => false));
  });
  await t.test('a compile error is shown on the page, until it is mended', async () => {
    write('web/first/src/main.rs', 'fn main() {');
    await first.getByText('Build failure').waitFor();
    write('web/first/src/main.rs', program('mended'));
    await first.getByText('mended').waitFor();
  });
});

test('plain trunk serve plays the game, with no dead link', async (t) => {
  const { url, context } = await serve(t, ROOT, ['trunk', 'serve', '--skip-version-check']);
  const page = await context.newPage();
  /** @type {string[]} */
  const dead = [];
  page.on('response', (response) => response.status() >= 400 && dead.push(response.url()));
  await page.goto(url);
  await page.waitForSelector(FIRST_FRAME);
  for (const link of await page.$$eval('[href]', (links) => links.map((each) => Reflect.get(each, 'href')))) {
    if (link.startsWith(url) && !(await fetch(link)).ok) dead.push(link);
  }
  assert.deepEqual(dead, []);
});
