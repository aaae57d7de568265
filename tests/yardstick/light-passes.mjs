// Times each way of lighting alone, at two sizes and on both renderers. Its arguments name the passes, or else it runs all.
import { built } from '../harness/host.js';
import { sheet } from './art.mjs';
import { withRig } from './rig.mjs';

const QUICK = ['none', 'lamps', 'hard', 'soft', 'still-soft', 'normals', 'stepped', 'flood', 'still-flood', 'sight', 'polygons'];
const GLOBAL = ['field', 'field-soft', 'cascades', 'bounce'];
const asked = process.argv.slice(2);

await withRig({ ours: built('bench').folder, files: new Map([['/sheet.png', sheet(1)]]) }, async (rig) => {
  /** @param {string} query */
  const figures = async (query) => (await rig.probe(`index.html?scene=passes&n=24&seed=1&${query}`)).figures;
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
});
