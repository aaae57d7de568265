// Times every drawing call, effect, bake step and file reader at three sizes, and prints the widest gaps first.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../harness/host.js';
import { creature, sheet } from '../yardstick/art.mjs';
import { buildPages, need, rounded, withRig } from '../yardstick/rig.mjs';
import { SHEET_SIDE, makeFiles } from './files.mjs';

/** @typedef {import('./page.js').Rows} Rows */
/** @typedef {{ title: string, ours: string, peers: string[], figure: 'cpu' | 'whole' }} View */

const SCALES = [0.1, 1, 10];
/** The picture that bake steps start from has those shares of 200² pixels. */
const SIDES = [64, 200, 632];
/** Ten times the input may take this many times as long, once it takes long enough to tell. */
const [STEEPEST, TELLING_MS] = [15, 0.5];
/**
 * Entrants smooth their edges in their own ways, and place and hint their glyphs too. The software renderer runs no sprite shader.
 * @param {string} name
 */
const largestError = (name) => (name === 'set_shader' ? Infinity : /text|label/.test(name) ? 12 : 4);

/** What is printed of each table. @type {Record<string, View[]>} */
const VIEWS = {
  calls: [
    { title: 'on WebGL2, cpu ms', ours: 'gl', peers: ['canvas', 'pixi'], figure: 'cpu' },
    { title: 'on WebGL2, frame ms', ours: 'gl', peers: ['canvas', 'pixi'], figure: 'whole' },
    { title: 'in software, ms', ours: 'soft', peers: ['canvas-cpu'], figure: 'whole' },
  ],
  effects: [
    { title: 'on WebGL2, cpu ms', ours: 'gl', peers: [], figure: 'cpu' },
    { title: 'on WebGL2, frame ms', ours: 'gl', peers: [], figure: 'whole' },
    { title: 'in software, ms', ours: 'soft', peers: [], figure: 'whole' },
  ],
  bakes: [{ title: 'ms', ours: 'ours', peers: ['canvas'], figure: 'whole' }],
  readers: [{ title: 'ms', ours: 'ours', peers: ['phaser', 'pixi'], figure: 'whole' }],
};

const { values: options } = parseArgs({
  options: {
    ours: { type: 'string', default: 'dist/calls-bench' },
    tables: { type: 'string', default: Object.keys(VIEWS).join() },
    only: { type: 'string', default: '' },
    seed: { type: 'string', default: '1' },
    gl: { type: 'string' },
    json: { type: 'string' },
  },
});
const [tables, seed] = [options.tables.split(','), Number(options.seed)];
need(tables.every((table) => table in VIEWS) && seed > 0, `--tables are from ${Object.keys(VIEWS).join(', ')}, and --seed is a positive number`);

/** @param {Rows} rows @param {View} view */
function print(rows, { ours, peers, figure }) {
  const lines = Object.entries(rows).map(([name, { usual, entrants, errors }]) => {
    const times = entrants[ours].map((timing) => timing[figure]);
    const rivals = peers.filter((peer) => peer in entrants).toSorted((a, b) => entrants[a][1][figure] - entrants[b][1][figure]);
    // The clock ticks every 5 microseconds.
    const leads = rivals.length ? times.map((time, size) => Math.min(...rivals.map((peer) => entrants[peer][size][figure])) / Math.max(time, 0.005)) : [];
    const notes = [
      ...(times[2] > TELLING_MS && times[2] > STEEPEST * times[1] ? [`grows ${Math.round(times[2] / times[1])}x for 10x`] : []),
      ...[ours, ...rivals].filter((entrant) => errors[entrant] > largestError(name)).map((entrant) => `${entrant}'s picture is off by ${Math.round(errors[entrant])}`),
    ];
    if (errors[ours] > largestError(name)) process.exitCode = 1;
    const rival = rivals.length ? `${rivals[0]} ${rounded(entrants[rivals[0]][1][figure])}` : '';
    const against = peers.length ? [rival, leads.map((lead) => Number(lead.toPrecision(2))).join(' / '), errors[ours]?.toFixed(1) ?? ''] : [];
    return { gap: Math.min(1e9, ...leads.slice(1)), cost: times[1], cells: [name, usual, times.map(rounded).join(' / '), ...against, notes.join(', ')] };
  });
  const heads = ['Row', 'Usual', 'Small / usual / ten times', ...(peers.length ? ['Fastest peer, usual', 'Our lead', 'Picture error'] : []), 'Notes'];
  const sorted = lines.toSorted((a, b) => a.gap - b.gap || b.cost - a.cost).map((line) => line.cells);
  const widths = heads.map((head, column) => Math.max(head.length, ...sorted.map((cells) => cells[column].length)));
  for (const cells of [heads, ...sorted]) console.log(cells.map((text, column) => text.padEnd(widths[column])).join('  ').trimEnd());
}

const made = makeFiles(seed, SCALES);
const files = new Map([
  ['/sheet.png', sheet(seed)],
  ['/sans.ttf', fs.readFileSync(path.join(ROOT, 'crates/glowkiln-paint/fonts/lexend-semibold-latin1.ttf'))],
  ['/files/sheet.png', creature(seed, 0, SHEET_SIDE)],
  ['/files/tiles.png', creature(seed, 0, 128)],
]);
for (const side of SIDES) files.set(`/creature/${side}.png`, creature(seed, 0, side));
for (const { name, contents } of made) {
  contents.forEach(([ours, theirs = ours], size) => files.set(`/files/${size}/${name}`, ours).set(`/files/${size}/peers/${name}`, theirs));
}
const asked = { seed, only: options.only, scales: SCALES, sides: SIDES, files: made.map(({ name, usual }) => ({ name, usual })) };

await buildPages([path.join(import.meta.dirname, 'page.js')]);
/** @type {Record<string, Rows>} */
const report = {};
await withRig({ ...options, files }, async (rig) => {
  for (const table of tables) {
    report[table] = await rig.open('index.html', async (page) => {
      await page.waitForFunction(() => 'wasmBindings' in window);
      return page.evaluate(async ([script, ...rest]) => (await import(script)).measure(...rest), /** @type {const} */ (['/peers/page.js', table, asked]));
    });
    for (const view of VIEWS[table]) {
      console.log(`\n${table}, ${view.title}`);
      print(report[table], view);
    }
  }
});
if (options.json) fs.writeFileSync(options.json, JSON.stringify(report));
