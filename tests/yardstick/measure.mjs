// Runs each scene on each peer and on our page, in turns, and prints the figures side by side.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { MEDIA_TYPES, listen, readIfFile } from '../harness/host.js';
import { chromiumProgram } from '../harness/phone.js';
import { creature, sheet, tiles } from './art.mjs';

/** @typedef {{ name: string, page?: string, path?: string }} Entrant Ours has no `page`. */
/** @typedef {Entrant & { page: string, scenes: string[] }} Peer */
/** @typedef {Record<string, Record<string, number>>} Rows Each entrant's figures. */

const here = import.meta.dirname;
const built = path.join(here, 'built');
const { values: options } = parseArgs({
  options: {
    ours: { type: 'string' },
    scenes: { type: 'string', default: 'swarm,rects,glow,blends,lit,shadows,normals,boot,tiles,tiles-large' },
    peers: { type: 'string' },
    scale: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '3' },
    gl: { type: 'string', default: 'mesa' },
    json: { type: 'string' },
    pictures: { type: 'string' },
  },
});
const seed = Number(options.seed);

/** @type {Record<string, number>} */
const COUNTS = { swarm: 20_000, rects: 20_000, glow: 4_000, blends: 4_000, lit: 2_000, shadows: 24, normals: 1_000, boot: 0, tiles: 512, 'tiles-large': 1_620 };
const STEADY = ['swarm', 'rects', 'glow', 'blends'];
// The first peer of a scene draws its right answer.
/** @type {Peer[]} */
const PEERS = [
  { name: 'canvas2d', page: 'canvas2d', scenes: STEADY },
  { name: 'pixi-sprites', page: 'pixi', path: 'sprites', scenes: STEADY },
  { name: 'pixi-particles', page: 'pixi', path: 'particles', scenes: ['swarm', 'rects', 'glow'] },
  { name: 'phaser', page: 'phaser', scenes: STEADY },
  { name: 'littlejs', page: 'littlejs', scenes: ['swarm', 'rects', 'glow'] },
  { name: 'macroquad', page: 'macroquad', scenes: ['swarm', 'rects'] },
  { name: 'canvases', page: 'canvas2d-lit', scenes: ['lit'] },
  { name: 'canvases-cpu', page: 'canvas2d-lit', path: 'cpu', scenes: ['lit'] },
  { name: 'canvas2d-shadows', page: 'canvas2d-shadows', scenes: ['shadows'] },
  { name: 'littlejs-lights', page: 'littlejs-shadows', scenes: ['shadows'] },
  { name: 'littlejs-tuned', page: 'littlejs-shadows', path: 'tuned', scenes: ['shadows'] },
  { name: 'phaser-lights', page: 'phaser-normals', scenes: ['normals'] },
  { name: 'canvas2d-tuned', page: 'canvas2d-boot', path: 'tuned', scenes: ['boot'] },
  { name: 'canvas2d-cpu', page: 'canvas2d-boot', path: 'cpu', scenes: ['boot'] },
  { name: 'js-distance', page: 'canvas2d-boot', path: 'distance', scenes: ['boot'] },
  { name: 'canvas2d-whole', page: 'canvas2d-boot', path: 'whole', scenes: ['boot'] },
  { name: 'canvas2d-tiles', page: 'canvas2d-tiles', scenes: ['tiles', 'tiles-large'] },
  { name: 'phaser-layer', page: 'phaser-tiles', scenes: ['tiles'] },
  { name: 'phaser-gpu-layer', page: 'phaser-tiles', path: 'gpu', scenes: ['tiles'] },
];
// An outline may differ a little from the 32 stamps; the other scenes have one right picture.
/** @type {Record<string, number>} */
const LARGEST_PICTURE_ERROR = { swarm: 1, rects: 0.1, glow: 1, blends: 1, lit: 2, shadows: 2, normals: 3, boot: 5, tiles: 0.1, 'tiles-large': 0.1 };
/** @type {Record<string, string[]>} */
const GL_FLAGS = {
  mesa: ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'],
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  hardware: ['--enable-gpu', '--ignore-gpu-blocklist'],
};

/** @param {boolean} holds @param {string} otherwise */
function need(holds, otherwise) {
  if (holds) return;
  console.error(otherwise);
  process.exit(2);
}
for (const [key, known] of Object.entries({ scenes: Object.keys(COUNTS), peers: PEERS.map((peer) => peer.name), gl: Object.keys(GL_FLAGS) })) {
  for (const value of Reflect.get(options, key)?.split(',') ?? []) need(known.includes(value), `--${key} ${value}: choose from ${known.join(', ')}`);
}
for (const key of ['scale', 'rounds', 'seed']) need(Reflect.get(options, key) > 0, `--${key} must be a positive number`);
need(!options.ours || fs.existsSync(path.join(options.ours, 'index.html')), `no index.html in ${options.ours}`);

/** @param {Peer[]} peers */
async function buildPeers(peers) {
  const pages = [...new Set(peers.map((peer) => peer.page))];
  await build({ entryPoints: pages.map((page) => path.join(here, 'peers', `${page}.js`)), outdir: built, bundle: true, minify: true, format: 'esm', logLevel: 'error' });
  for (const page of pages) fs.writeFileSync(path.join(built, `${page}.html`), `<!doctype html><body><script type="module" src="${page}.js"></script>`);
  if (!pages.includes('macroquad')) return;
  const cwd = path.join(here, 'peers', 'macroquad');
  /** @param {string[]} args */
  const cargo = (...args) => execFileSync('cargo', args, { cwd, encoding: 'utf8', maxBuffer: 1 << 26, stdio: ['ignore', 'pipe', 'inherit'] });
  cargo('build', '--quiet', '--release', '--target', 'wasm32-unknown-unknown', '--target-dir', 'target');
  const miniquad = JSON.parse(cargo('metadata', '--quiet', '--format-version', '1')).packages.find((/** @type {{ name: string }} */ p) => p.name === 'miniquad');
  fs.copyFileSync(path.join(path.dirname(miniquad.manifest_path), 'js', 'gl.js'), path.join(built, 'miniquad.js'));
  fs.copyFileSync(path.join(cwd, 'target/wasm32-unknown-unknown/release/macroquad-peer.wasm'), path.join(built, 'macroquad.wasm'));
}

function serve() {
  const art = new Map([['/sheet.png', sheet(seed)], ['/tiles.png', tiles(seed)]]);
  for (let i = 0; i < 62; i++) art.set(`/creature/${i}.png`, creature(seed, i, i < 45 ? 100 : 228));
  return listen((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const file = pathname.startsWith('/peers/') ? path.join(built, pathname.slice(7)) : path.join(options.ours ?? built, pathname);
    const body = art.get(pathname) ?? readIfFile(file);
    // Cross-origin isolation gives performance.now() its 5 microsecond steps.
    response.writeHead(body ? 200 : 404, {
      'Content-Type': MEDIA_TYPES[path.extname(pathname)] ?? 'application/octet-stream',
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    }).end(body);
  });
}

/** @param {string} name */
const asked = (name) => options.peers?.split(',').includes(name) ?? true;
/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {import('playwright-core').Browser} browser @param {string} url */
async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  /** @type {Promise<never>} */
  const crashed = new Promise((_, fail) => page.on('pageerror', fail));
  crashed.catch(() => {});
  try {
    await page.addInitScript({ path: path.join(here, 'probe.js') });
    await page.goto(url, { waitUntil: 'commit' });
    return await Promise.race([crashed, page.evaluate(() => window.yardstick)]);
  } finally {
    await page.close();
  }
}

/**
 * Mean difference per colour channel, out of 255, in the worst 40x40 block.
 * @param {Buffer} a @param {Buffer} b
 */
function pictureError(a, b) {
  const blocks = new Float64Array(16 * 9);
  for (let i = 0; i < a.length; i++) {
    const [x, y] = [(i >> 2) % 640, Math.floor((i >> 2) / 640)];
    if (i % 4 < 3) blocks[Math.floor(y / 40) * 16 + Math.floor(x / 40)] += Math.abs(a[i] - b[i]);
  }
  return Math.max(...blocks) / (40 * 40 * 3);
}

/** @param {string} picture @param {boolean} premultiply */
function decode(picture, premultiply) {
  const pixels = Buffer.from(picture, 'base64');
  if (premultiply) pixels.forEach((value, i) => { if (i % 4 < 3) pixels[i] = Math.round((value * pixels[i | 3]) / 255); });
  return pixels;
}

/** @param {import('playwright-core').Browser} browser @param {string} origin @param {string} scene @param {Entrant[]} entrants */
async function measure(browser, origin, scene, entrants) {
  const n = Math.round(COUNTS[scene] * Number(options.scale));
  /** @type {Map<string, Awaited<Window['yardstick']>[]>} */
  const runs = new Map(entrants.map((entrant) => [entrant.name, []]));
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const { name, page, path: variant } of entrants) {
      if (round > 0 && page && !asked(name)) continue;
      const query = new URLSearchParams({ scene, n: String(n), seed: String(seed), ...(variant && { path: variant }) });
      runs.get(name)?.push(await visit(browser, `${origin}/${page ? `peers/${page}.html` : 'index.html'}?${query}`));
    }
  }
  /** @type {Rows} */
  const rows = {};
  let right;
  for (const [name, results] of runs) {
    const pixels = decode(results[0].picture, name === 'canvas2d');
    right ??= pixels;
    const figures = Object.keys(results[0].figures).map((key) => [key, median(results.map((result) => result.figures[key]))]);
    rows[name] = Object.fromEntries([...figures, ['picture error', pictureError(pixels, right)]].map(([key, value]) => [key, Number(Number(value).toFixed(3))]));
    if (options.pictures) {
      fs.mkdirSync(options.pictures, { recursive: true });
      fs.writeFileSync(path.join(options.pictures, `${scene}-${name}.png`), PNG.sync.write(Object.assign(new PNG({ width: 640, height: 360 }), { data: pixels })));
    }
  }
  console.log(`\n${scene}${n ? `, n = ${n}` : ''}`);
  console.table(rows);
  return rows;
}

/**
 * How many times faster than the fastest peer we are, for each timed figure.
 * @param {Rows} rows
 */
function lead({ ours, ...peers }) {
  return Object.fromEntries(Object.keys(ours).filter((key) => key.endsWith(' ms')).map((key) => {
    const [name, best] = Object.entries(peers).toSorted(([, a], [, b]) => a[key] - b[key])[0];
    return [key, { over: name, times: Number((best[key] / ours[key]).toFixed(2)) }];
  }));
}

const scenes = options.scenes.split(',');
/** @param {Peer} peer @param {string} scene */
const wanted = (peer, scene) => peer.scenes.includes(scene) && (asked(peer.name) || peer === PEERS.find((p) => p.scenes.includes(scene)));
await buildPeers(PEERS.filter((peer) => scenes.some((scene) => wanted(peer, scene))));
const server = await serve();
const browser = await chromium.launch({
  executablePath: chromiumProgram(),
  args: [...GL_FLAGS[options.gl], '--disable-quic'],
  env: { EGL_PLATFORM: 'surfaceless', ...process.env },
});
/** @type {Record<string, { rows: Rows, lead?: ReturnType<typeof lead>, right?: boolean }>} */
const report = {};
try {
  for (const scene of scenes) {
    const entrants = [...PEERS.filter((peer) => wanted(peer, scene)), ...(options.ours ? [{ name: 'ours' }] : [])];
    const rows = await measure(browser, server.origin, scene, entrants);
    report[scene] = { rows };
    if (!rows.ours) continue;
    Object.assign(report[scene], { lead: lead(rows), right: rows.ours['picture error'] <= LARGEST_PICTURE_ERROR[scene] && rows.ours.draws !== 0 });
    for (const [key, { over, times }] of Object.entries(lead(rows))) console.log(`${key}: ${times}x the speed of ${over}`);
    if (!report[scene].right) {
      console.log('our picture is wrong, or not drawn every frame, so these figures do not count');
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  server.close();
}
if (options.json) fs.writeFileSync(options.json, JSON.stringify(report, null, 2));
