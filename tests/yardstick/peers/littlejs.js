// LittleJS's release build, through its public drawTile and drawRect.
import * as L from 'littlejsengine/dist/littlejs.esm.min.js';
import { BACKGROUND, HEIGHT, TINTS, WIDTH, bodies, css, request, step } from './scene.js';

const asked = request();
const all = bodies(asked);
/** @param {number} rgb */
const colour = (rgb) => L.rgb().setHex(css(rgb));
const tints = TINTS.map(colour);
const [at, spriteSize, rectSize] = [L.vec2(), L.vec2(8), L.vec2(2)];
/** @type {L.TileInfo[]} */
let cells;

L.setShowSplashScreen(false);
L.setTilesPixelated(false);
L.glSetAntialias(false);
L.setCanvasFixedSize(L.vec2(WIDTH, HEIGHT));
L.setCanvasClearColor(colour(BACKGROUND));

function init() {
  L.setCameraScale(1);
  L.setCameraPos(L.vec2(WIDTH / 2, -HEIGHT / 2));
  cells = Array.from({ length: 16 }, (_, i) => L.tile(i, 8, 0, 0, 0));
  setTimeout(() => { document.title = 'ready'; });
}

function render() {
  if (document.title !== 'ready') return;
  const [rects, glow] = [asked.scene === 'rects', asked.scene === 'glow'];
  for (const body of all) {
    step(body);
    if (rects) {
      L.drawRect(at.set(Math.floor(body.x) + 1, -Math.floor(body.y) - 1), rectSize, tints[body.tint]);
      continue;
    }
    if (glow) L.setAdditiveBlendMode(body.blend === 'lighter');
    L.drawTile(at.set(body.x, -body.y), spriteSize, cells[body.cell], tints[body.tint], body.angle);
  }
}
L.engineInit(init, () => {}, () => {}, render, () => {}, ['/sheet.png']);
