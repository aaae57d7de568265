// PixiJS: `path=sprites` is its general scene graph, `path=particles` its restricted bulk path, tuned by hand.
import { Assets, BufferImageSource, Container, Particle, ParticleContainer, Rectangle, Sprite, Texture, WebGLRenderer } from 'pixi.js';
import { BACKGROUND, HEIGHT, TINTS, WIDTH, bodies, canvas, context2d, eachFrame, image, request, step } from './scene.js';

/** @type {Record<import('./scene.js').Blend, import('pixi.js').BLEND_MODES>} */
const MODES = { 'source-over': 'normal', lighter: 'add', multiply: 'multiply', 'destination-out': 'erase' };
const asked = request();
const all = bodies(asked);
const rects = asked.scene === 'rects';
const [anchor, scale] = rects ? [0, 2] : [0.5, 1];
/** @param {import('pixi.js').TextureSource} source @param {number} i */
const cell = (source, i) => new Texture({ source, frame: new Rectangle((i & 3) * 8, (i >> 2) * 8, 8, 8) });

/** @param {Container} stage */
async function sprites(stage) {
  const { source } = await Assets.load('/sheet.png');
  const cells = Array.from({ length: 16 }, (_, i) => cell(source, i));
  const nodes = all.map((body) => stage.addChild(new Sprite({
    texture: rects ? Texture.WHITE : cells[body.cell], tint: TINTS[body.tint], anchor, scale, blendMode: MODES[body.blend],
  })));
  return () => {
    for (let i = 0; i < all.length; i++) {
      const body = all[i];
      const node = nodes[i];
      step(body);
      node.x = rects ? Math.floor(body.x) : body.x;
      node.y = rects ? Math.floor(body.y) : body.y;
      if (!rects) node.rotation = body.angle;
    }
  };
}

// Under the sheet goes a copy with alpha 0, which adds light without a change of blend mode.
async function sheetWithAdditiveCopy() {
  const scratch = context2d(canvas(32, 32));
  scratch.drawImage(await image('/sheet.png'), 0, 0);
  const straight = scratch.getImageData(0, 0, 32, 32).data;
  const resource = new Uint8Array(straight.length * 2);
  straight.forEach((value, i) => {
    if (i % 4 === 3) resource[i] = value;
    else resource[i] = resource[straight.length + i] = Math.round((value * straight[i | 3]) / 255);
  });
  return new BufferImageSource({ resource, width: 32, height: 64, format: 'rgba8unorm', alphaMode: 'premultiplied-alpha' });
}

/** @param {Container} stage */
async function particles(stage) {
  const source = await sheetWithAdditiveCopy();
  const cells = Array.from({ length: 32 }, (_, i) => cell(source, i));
  const nodes = all.map((body) => new Particle({
    texture: rects ? Texture.WHITE : cells[body.cell + (body.blend === 'lighter' ? 16 : 0)],
    tint: TINTS[body.tint], anchorX: anchor, anchorY: anchor, scaleX: scale, scaleY: scale,
  }));
  const bulk = stage.addChild(new ParticleContainer({ dynamicProperties: { position: true, rotation: !rects } }));
  for (const node of nodes) bulk.addParticle(node);
  const state = Float32Array.from(all.flatMap((body) => [body.x, body.y, body.vx, body.vy, 0, body.spin]));
  return () => {
    for (let i = 0, at = 0; i < nodes.length; i++, at += 6) {
      const node = nodes[i];
      let x = state[at] + state[at + 2];
      let y = state[at + 1] + state[at + 3];
      if (x < 0) x += WIDTH; else if (x >= WIDTH) x -= WIDTH;
      if (y < 0) y += HEIGHT; else if (y >= HEIGHT) y -= HEIGHT;
      state[at] = x;
      state[at + 1] = y;
      state[at + 4] += state[at + 5];
      if (rects) { node.x = x | 0; node.y = y | 0; } else { node.x = x; node.y = y; node.rotation = state[at + 4]; }
    }
  };
}

async function main() {
  const renderer = new WebGLRenderer();
  // An alpha below 1 at the start gives the canvas an alpha channel, which erasing needs.
  await renderer.init({ width: WIDTH, height: HEIGHT, background: BACKGROUND, backgroundAlpha: 0.999, antialias: false });
  renderer.background.alpha = 1;
  document.body.appendChild(renderer.canvas);
  const stage = new Container();
  const move = await (asked.path === 'particles' ? particles : sprites)(stage);
  eachFrame(() => { move(); renderer.render(stage); });
}
main();
