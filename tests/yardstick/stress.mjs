// Times Survivors' `?stress` wave beside Phaser moving and drawing as many sprites as the wave puts on screen.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { MEDIA_TYPES, built, listen, readIfFile } from '../harness/host.js';
import { launchOptions } from '../harness/phone.js';
import { sheet } from './art.mjs';

const here = import.meta.dirname;
const { values: options } = parseArgs({ options: { rounds: { type: 'string', default: '3' } } });

/** Runs in the page. The probe starts timing at the title `ready`, which this holds back while both warm up. */
function warmUpAndCount() {
  let frames = 0;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    frames++;
    Reflect.set(window, 'mostInstances', 0);
    callback(time);
  });
  Object.defineProperty(document, 'title', { get: () => (frames > 90 ? 'ready' : ''), set() {} });
  const draw = WebGL2RenderingContext.prototype.drawArraysInstanced;
  WebGL2RenderingContext.prototype.drawArraysInstanced = function (mode, first, count, instances) {
    Reflect.set(window, 'mostInstances', Math.max(Reflect.get(window, 'mostInstances'), instances));
    draw.call(this, mode, first, count, instances);
  };
}

const phaser = await build({ entryPoints: [path.join(here, 'peers/phaser.js')], bundle: true, minify: true, format: 'esm', write: false });
const files = new Map([
  ['/sheet.png', sheet(1)],
  ['/phaser.js', Buffer.from(phaser.outputFiles[0].contents)],
  ['/phaser.html', Buffer.from('<!doctype html><body><script type="module" src="phaser.js"></script>')],
]);
const server = await listen((request, response) => {
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  const body = files.get(pathname) ?? readIfFile(path.join(built('survivors').folder, pathname));
  response.writeHead(body ? 200 : 404, {
    'Content-Type': MEDIA_TYPES[path.extname(pathname)] ?? 'application/octet-stream',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  }).end(body);
});
const browser = await chromium.launch(launchOptions());

/** @param {string} url */
async function visit(url) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
  await page.addInitScript({ content: `${readIfFile(path.join(here, 'probe.js'))}\n(${warmUpAndCount})();` });
  await page.goto(`${server.origin}/${url}`, { waitUntil: 'commit' });
  const { figures } = await page.evaluate(() => window.yardstick);
  const sprites = Number(await page.evaluate(() => Reflect.get(window, 'mostInstances')));
  await page.close();
  return { ms: Number(figures['cpu ms'].toFixed(3)), draws: figures.draws, sprites };
}

try {
  const rows = [];
  for (let seed = 1; seed <= Number(options.rounds); seed++) {
    const ours = await visit(`index.html?stress&seed=${seed}`);
    const theirs = await visit(`phaser.html?scene=swarm&n=${ours.sprites}&seed=${seed}`);
    rows.push({ seed, sprites: ours.sprites, 'our cpu ms': ours.ms, 'our draws': ours.draws, 'Phaser cpu ms': theirs.ms });
  }
  console.table(rows);
} finally {
  await browser.close();
  server.close();
}
