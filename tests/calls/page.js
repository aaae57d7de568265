// Runs inside our page: gives every entrant its turn at each row of a table, at each size.
import { HEIGHT, WIDTH, canvas, context2d, random } from '../yardstick/peers/scene.js';
import { DRAWS } from '../yardstick/peers/webgl.js';
import { canvasBakes } from './canvas-bakes.js';
import { canvasCalls } from './canvas-calls.js';
import { peerReaders } from './peer-readers.js';
import { pixiCalls } from './pixi-calls.js';
import { glReaders, makeThings } from './things.js';

/** @typedef {import('./things.js').Turn} Turn */
/** @typedef {{ cpu: number, whole: number }} Timing */
/** @typedef {Record<string, { usual: string, entrants: Record<string, Timing[]>, errors: Record<string, number> }>} Rows */
/** @typedef {{ seed: number, only: string, scales: number[], sides: number[], files: { name: string, usual: number }[] }} Asked */

/** A turn ends after this long or this many steps, and its quickest step counts. */
const [TURN_MS, MOST_STEPS] = [40, 40];
/** The calls that a frame makes fewer than 1,000 of. @type {Record<string, number>} */
const USUAL_COUNTS = { draw_pixels: 4, layer: 10, fill: 4, clip_rect: 100, 'wrapped text': 10, fill_text: 200, stroke_text: 200, set_blend: 200 };

const ours = /** @type {any} */ (window).wasmBindings;
const fetchBytes = async (/** @type {string} */ url) => new Uint8Array(await (await fetch(url)).arrayBuffer());

/** @param {Turn} turn @returns {Promise<Timing>} */
async function quickest({ run, finish }) {
  const best = { cpu: Infinity, whole: Infinity };
  // The first step compiles shaders and fills caches, so the clock starts after it.
  for (let step = 0, end = Infinity; step < MOST_STEPS && (step < 3 || performance.now() < end); step++) {
    const start = performance.now();
    const pending = run(step);
    if (pending instanceof Promise) await pending;
    best.cpu = Math.min(best.cpu, performance.now() - start);
    finish?.();
    best.whole = Math.min(best.whole, performance.now() - start);
    if (step === 0) end = performance.now() + TURN_MS;
    if (step > 0 && best.whole > TURN_MS) break;
  }
  return best;
}

/**
 * On WebGL, the script is timed with the draws left out: a software rasteriser would take its cores and caches.
 * @param {Turn} turn @returns {Promise<Timing>}
 */
async function time(turn) {
  const timing = await quickest(turn);
  if (!turn.gl) return timing;
  const { gl } = turn;
  for (const name of DRAWS) Reflect.set(gl, name, () => {});
  const { cpu } = await quickest(turn);
  for (const name of DRAWS) Reflect.deleteProperty(gl, name);
  return { ...timing, cpu };
}

class Table {
  /** @type {Rows} */
  rows = {};

  /** @param {Asked} asked */
  constructor({ only }) { this.only = new RegExp(only); }

  /**
   * Times one row at its next size. At the usual size, it compares each picture with the first one.
   * @param {string} name @param {string | false} usual @param {Record<string, () => Turn | undefined>} entrants
   */
  async add(name, usual, entrants) {
    if (!this.only.test(name)) return;
    const row = (this.rows[name] ??= { usual: '', entrants: {}, errors: {} });
    row.usual ||= usual || '';
    let right;
    for (const [entrant, begin] of Object.entries(entrants)) {
      const turn = begin();
      if (!turn) continue;
      await new Promise((resume) => { setTimeout(resume); });
      (row.entrants[entrant] ??= []).push(await time(turn));
      if (usual && turn.pixels) {
        await turn.run(0);
        const pixels = turn.pixels();
        const first = (right ??= pixels);
        let sum = 0;
        for (let i = 0; i < pixels.length; i++) if (i % 4 < 3) sum += Math.abs(pixels[i] - first[i]);
        if (pixels !== first && pixels.length === first.length && pixels.length > 4) row.errors[entrant] = sum / (0.75 * pixels.length);
      }
      turn.end?.();
    }
  }
}

/** Both of our renderers, and their turns at a row. */
function stages() {
  const element = canvas(WIDTH, HEIGHT);
  const [gl, soft] = [new ours.Stage(element), new ours.Stage()];
  const readers = glReaders(/** @type {WebGL2RenderingContext} */ (element.getContext('webgl2')));
  /** @param {number} row @param {number} count @returns {Record<string, () => Turn>} */
  const turns = (row, count) => ({
    gl: () => ({ run: (step) => gl.draw(row, count, step), ...readers }),
    soft: () => ({ run: (step) => soft.draw(row, count, step), pixels: () => soft.pixels() }),
  });
  return { element, both: [gl, soft], turns };
}

/** @type {Record<string, (table: Table, asked: Asked) => Promise<void>>} */
const TABLES = {
  async calls(table, { seed, scales }) {
    const [png, things, { both, turns }] = [await fetchBytes('/sheet.png'), makeThings(seed, 10_000), stages()];
    const [names] = both.map((stage) => stage.calls(png, things.flatMap((it) => Object.values(it).slice(0, 8))));
    const sheet = await createImageBitmap(new Blob([png]));
    const peers = { 'canvas-cpu': canvasCalls(sheet, { willReadFrequently: true }), canvas: canvasCalls(sheet, {}), pixi: await pixiCalls(sheet) };
    for (const [row, name] of names.entries()) {
      if (table.only.test(name)) both[0].renew();
      for (const scale of scales) {
        const some = things.slice(0, Math.ceil((USUAL_COUNTS[name] ?? 1000) * scale));
        const theirs = Object.entries(peers).map(([peer, begin]) => [peer, () => begin(name, some)]);
        await table.add(name, scale === 1 && String(some.length), { ...Object.fromEntries(theirs), ...turns(row, some.length) });
      }
    }
  },

  async effects(table, { scales }) {
    const { element, both, turns } = stages();
    for (const scale of scales) {
      const [width, height] = [320, 180].map((side) => Math.round(side * Math.sqrt(scale)));
      Object.assign(element, { width, height });
      const [names] = both.map((stage) => stage.effects(width, height));
      // A simulation takes as many steps as fit in its turn, so its pictures cannot be compared.
      for (const [row, name] of names.entries()) {
        const { gl, soft } = turns(row, 0);
        await table.add(name, scale === 1 && `${width}×${height}`, { gl: () => ({ ...gl(), pixels: undefined }), soft: () => ({ run: soft().run }) });
      }
    }
  },

  async bakes(table, { seed, scales, sides }) {
    for (const [size, side] of sides.entries()) {
      const [png, next] = [await fetchBytes(`/creature/${side}.png`), random(seed)];
      const points = Array.from({ length: 26 }, () => (side * (50 + next(900))) / 1000);
      const [bakes, peer] = [new ours.Bakes(png, points), await canvasBakes(png, points)];
      for (const [row, name] of bakes.names().entries()) {
        await table.add(name, scales[size] === 1 && `${side}²`, { canvas: () => peer(name), ours: () => ({ run: () => bakes.bake(row), pixels: () => bakes.pixels() }) });
      }
    }
  },

  async readers(table, { scales, files }) {
    const [sheet, tiles] = await Promise.all(['/files/sheet.png', '/files/tiles.png'].map(fetchBytes));
    const bitmap = await createImageBitmap(new Blob([sheet]));
    const picture = context2d(canvas(bitmap.width, bitmap.height));
    picture.drawImage(bitmap, 0, 0);
    const peers = Object.entries(await peerReaders(picture.canvas));
    for (const { name, usual } of files) {
      for (const [size, scale] of scales.entries()) {
        const bytes = await fetchBytes(`/files/${size}/peers/${name}`);
        const file = new ours.Import(name, await fetchBytes(`/files/${size}/${name}`), /\.tm[xj]$/.test(name) ? tiles : sheet);
        /** @param {string} who @param {(count: boolean) => unknown} read @returns {Turn} */
        const checked = (who, read) => {
          if (read(true) !== usual * scale) throw new Error(`${who} read ${read(true)} of the ${usual * scale} things in ${name}`);
          return { run: () => read(false) };
        };
        const theirs = peers.map(([peer, readers]) => [peer, () => readers[name] && checked(peer, () => readers[name](new TextDecoder().decode(bytes)))]);
        await table.add(name, scale === 1 && String(usual), { ...Object.fromEntries(theirs), ours: () => checked('we', (count) => file.read(count)) });
        file.free();
      }
    }
  },
};

/** @param {string} name @param {Asked} asked */
export async function measure(name, asked) {
  // The page's loading screen would be animated all the while.
  document.body.replaceChildren();
  document.fonts.add(await new FontFace('sans', await fetchBytes('/sans.ttf')).load());
  const table = new Table(asked);
  await TABLES[name](table, asked);
  return table.rows;
}
