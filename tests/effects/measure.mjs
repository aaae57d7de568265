// Runs each effect's scene on its rivals and on our page, in turns, and prints the figures side by side.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { MEDIA_TYPES, listen, readIfFile } from '../harness/host.js';
import { chromiumProgram } from '../harness/phone.js';

/**
 * Each scene's rivals, and how far our picture may be from theirs. Particles are random, and the
 * fluid's rival rounds as JavaScript does.
 * @type {Record<string, { rivals: string[], largestError: number }>}
 */
const SCENES = {
  particles: { rivals: ['phaser', 'littlejs'], largestError: 3 },
  fire: { rivals: ['fire'], largestError: 0 },
  sand: { rivals: ['sand'], largestError: 0 },
  fluid: { rivals: ['fluid'], largestError: 3 },
};
const NAMES = [...Object.keys(SCENES), 'software'];
const { values: options } = parseArgs({
  options: {
    ours: { type: 'string', default: 'dist/effects-bench' },
    scenes: { type: 'string', default: NAMES.join() },
    rounds: { type: 'string', default: '3' },
    pictures: { type: 'string' },
  },
});
const scenes = options.scenes.split(',');
if (!scenes.every((scene) => NAMES.includes(scene)) || !(Number(options.rounds) >= 1)) {
  console.error(`--scenes are from ${NAMES.join(', ')}, and --rounds is at least 1`);
  process.exit(2);
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page, after the probe has stopped its frames. */
function timeSteps() {
  const { advance } = /** @type {any} */ (window).wasmBindings;
  return Array.from({ length: 15 }, () => {
    const start = performance.now();
    advance(20);
    return (performance.now() - start) / 20;
  });
}

/** @param {import('playwright-core').Browser} browser @param {string} url @param {boolean} isSimulation */
async function visit(browser, url, isSimulation) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.on('pageerror', (error) => console.error(`${url}: ${error.message}`));
  await page.addInitScript({ path: path.join(import.meta.dirname, '../yardstick/probe.js') });
  await page.goto(url, { waitUntil: 'commit' });
  const { figures, picture } = await page.evaluate(() => window.yardstick);
  /** @type {Record<string, number>} */
  const timed = { 'cpu ms': figures['cpu ms'], 'frame ms': figures['frame ms'] };
  if (isSimulation) timed['step ms'] = median(await page.evaluate(timeSteps));
  await page.close();
  return { timed, pixels: Buffer.from(picture, 'base64').map((byte, index) => (index % 4 === 3 ? 255 : byte)) };
}

/**
 * How far apart the mean colours of the 40x40 blocks are, out of 255, on average.
 * @param {Uint8Array} a @param {Uint8Array} b
 */
function blockError(a, b) {
  const gaps = new Float64Array(16 * 9 * 4);
  a.forEach((byte, i) => { gaps[(Math.floor(i / (640 * 40 * 4)) * 16 + Math.floor(((i >> 2) % 640) / 40)) * 4 + (i & 3)] += byte - b[i]; });
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / (640 * 360 * 3);
}

/** @param {import('playwright-core').Browser} browser @param {string} origin @param {string} scene */
async function measure(browser, origin, scene) {
  const { rivals, largestError } = SCENES[scene];
  const names = [...rivals, 'ours'];
  /** @type {Awaited<ReturnType<typeof visit>>[][]} */
  const runs = names.map(() => []);
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const [index, name] of names.entries()) {
      const page = name === 'ours' ? 'index.html' : `rivals/${name}.html`;
      runs[index].push(await visit(browser, `${origin}/${page}?scene=${scene}&seed=1`, scene !== 'particles'));
    }
  }
  const keys = Object.keys(runs[0][0].timed);
  const rows = runs.map((results) => Object.fromEntries([
    ...keys.map((key) => [key, median(results.map((result) => result.timed[key]))]),
    ['picture error', blockError(results[0].pixels, runs[rivals.length][0].pixels)],
  ].map(([key, value]) => [key, Number(Number(value).toFixed(3))])));
  console.log(`\n${scene}`);
  console.table(Object.fromEntries(names.map((name, index) => [name === scene ? 'javascript' : name, rows[index]])));
  for (const key of keys) {
    const best = Math.min(...rows.slice(0, -1).map((row) => row[key]));
    console.log(`${key}: ${(best / rows[rivals.length][key]).toFixed(2)}x the speed of the fastest rival`);
  }
  if (rows.some((row) => row['picture error'] > largestError)) {
    console.log('the pictures differ, so these figures do not count');
    process.exitCode = 1;
  }
  if (!options.pictures) return;
  fs.mkdirSync(options.pictures, { recursive: true });
  for (const [index, name] of names.entries()) {
    const png = Object.assign(new PNG({ width: 640, height: 360 }), { data: Buffer.from(runs[index][0].pixels) });
    fs.writeFileSync(path.join(options.pictures, `${scene}-${name}.png`), PNG.sync.write(png));
  }
}

/** What single effects add to a frame of the software renderer. @param {import('playwright-core').Browser} browser @param {string} origin */
async function measureSoftware(browser, origin) {
  const page = await browser.newPage();
  await page.goto(`${origin}/index.html?scene=software`);
  await page.waitForFunction(() => 'wasmBindings' in window);
  const times = await page.evaluate(() => {
    const effects = new (/** @type {any} */ (window).wasmBindings.SoftwareEffects)();
    /** @type {[string, number[]][]} */
    const all = [];
    for (let effect = 0; effects.name(effect); effect++) {
      all.push([effects.name(effect), Array.from({ length: 15 }, () => {
        const start = performance.now();
        effects.draw(effect, 10);
        return (performance.now() - start) / 10;
      })]);
    }
    return all;
  });
  await page.close();
  console.log('\nsoftware');
  console.table(Object.fromEntries(times.map(([name, each]) => [name, { 'added ms': Number((median(each) - median(times[0][1])).toFixed(2)) }])));
}

const built = fs.mkdtempSync(path.join(os.tmpdir(), 'glowkiln-rivals-'));
const pages = scenes.flatMap((scene) => SCENES[scene]?.rivals ?? []);
await build({ entryPoints: pages.map((page) => path.join(import.meta.dirname, 'rivals', `${page}.js`)), outdir: built, bundle: true, minify: true, format: 'iife', logLevel: 'error' });
for (const page of pages) fs.writeFileSync(path.join(built, `${page}.html`), `<!doctype html><body><script src="${page}.js"></script>`);
const server = await listen((request, response) => {
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  const body = readIfFile(pathname.startsWith('/rivals/') ? path.join(built, path.basename(pathname)) : path.join(options.ours, pathname));
  // Isolation makes the page's clock finer.
  const isolation = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  response.writeHead(body ? 200 : 404, { 'Content-Type': MEDIA_TYPES[path.extname(pathname)] ?? 'text/plain', ...isolation }).end(body);
});
const browser = await chromium.launch({
  executablePath: chromiumProgram(),
  args: ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'],
  env: { EGL_PLATFORM: 'surfaceless', ...process.env },
});
try {
  for (const scene of scenes) await (scene === 'software' ? measureSoftware(browser, server.origin) : measure(browser, server.origin, scene));
} finally {
  await browser.close();
  server.close();
  fs.rmSync(built, { recursive: true });
}
