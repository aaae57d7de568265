// Times each way of lighting alone, at two sizes and on both renderers: node light-passes.mjs dist/bench [PASS...]
import path from 'node:path';
import { chromium } from 'playwright-core';
import { MEDIA_TYPES, listen, readIfFile } from '../harness/host.js';
import { launchOptions } from '../harness/phone.js';
import { sheet } from './art.mjs';

const QUICK = ['none', 'lamps', 'hard', 'soft', 'still-soft', 'normals', 'stepped', 'flood', 'still-flood', 'sight', 'polygons'];
const GLOBAL = ['field', 'field-soft', 'cascades', 'bounce'];
const [ours = 'dist/bench', ...asked] = process.argv.slice(2);

const server = await listen((request, response) => {
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  const body = pathname === '/sheet.png' ? sheet(1) : readIfFile(path.join(ours, pathname));
  response.writeHead(body ? 200 : 404, {
    'Content-Type': MEDIA_TYPES[path.extname(pathname)] ?? 'application/octet-stream',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  }).end(body);
});
const browser = await chromium.launch(launchOptions());

/** @param {string} query */
async function figures(query) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  await page.addInitScript({ path: path.join(import.meta.dirname, 'probe.js') });
  await page.goto(`${server.origin}/index.html?scene=passes&n=24&seed=1&${query}`, { waitUntil: 'commit' });
  return (await page.evaluate(() => window.yardstick).finally(() => page.close())).figures;
}

try {
  console.log('| Pass | Draws | 320: cpu | 320: frame | 320: software | 640: cpu | 640: frame | 640: software |');
  for (const pass of asked.length ? asked : [...QUICK, ...GLOBAL]) {
    const cells = [];
    for (const width of [320, 640]) {
      const gl = await figures(`pass=${pass}&width=${width}`);
      const soft = GLOBAL.includes(pass) && width > 320 ? null : await figures(`pass=${pass}&width=${width}&renderer=soft`);
      cells[0] = gl.draws;
      cells.push(gl['cpu ms'].toFixed(2), gl['frame ms'].toFixed(1), soft?.['cpu ms'].toFixed(1) ?? '');
    }
    console.log(`| ${pass} | ${cells.join(' | ')} |`);
  }
} finally {
  await browser.close();
  server.close();
}
