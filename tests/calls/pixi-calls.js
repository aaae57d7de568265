// The drawing calls that PixiJS has. Each thing is built once and then only moved, as a particle wherever it can be one.
import * as P from 'pixi.js';
import { BACKGROUND, HEIGHT, WIDTH } from '../yardstick/peers/scene.js';
import { PARAGRAPH, PENTAGON, STAR, SWEEP, glReaders, pixelOf } from './things.js';

/** @typedef {import('./things.js').Thing} Thing */
/** @typedef {(P.Container | P.Particle) & { change?(step: number): unknown }} Node */

/** @param {ImageBitmap} bitmap */
export async function pixiCalls(bitmap) {
  const renderer = new P.WebGLRenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT, background: BACKGROUND, backgroundAlpha: 0.999, antialias: false });
  renderer.background.alpha = 1;
  const sheet = P.Texture.from(bitmap);
  const cells = Array.from({ length: 16 }, (_, i) => new P.Texture({ source: sheet.source, frame: new P.Rectangle((i & 3) * 8, (i >> 2) * 8, 8, 8) }));
  // One white gradient of each kind, tinted, since each gradient is a texture.
  const colorStops = [{ offset: 0, color: 0xffffff }, { offset: 1, color: 0 }];
  const [linear, radial] = [new P.FillGradient({ type: 'linear', end: { x: 1, y: 0 }, colorStops }), new P.FillGradient({ type: 'radial', colorStops })];
  const font = { fontFamily: 'sans', fontSize: 14, fill: 0xffffff };
  const [plain, outlined] = [new P.TextStyle(font), new P.TextStyle({ ...font, stroke: { color: 0xffffff, width: 2, join: 'round' } })];

  /** @param {Thing} it @param {Partial<P.ParticleOptions>} [more] */
  const particle = (it, more) => new P.Particle({ texture: cells[it.cell], anchorX: 0.5, anchorY: 0.5, rotation: it.angle, scaleX: it.size / 8, scaleY: it.size / 8, ...more });
  /** @param {Thing} it */
  const upright = (it) => new P.Particle({ texture: cells[it.cell], scaleX: it.size / 8, scaleY: it.height / 8 });
  /** @param {Thing} it @param {Partial<P.ParticleOptions>} [more] */
  const rect = (it, more) => new P.Particle({ texture: P.Texture.WHITE, scaleX: it.size, scaleY: it.height, tint: it.rgb, ...more });
  /** @param {Thing} it @param {P.SpriteOptions} [more] */
  const sprite = (it, more) => new P.Sprite({ texture: cells[it.cell], anchor: 0.5, rotation: it.angle, scale: it.size / 8, ...more });
  /** @typedef {(shape: P.Graphics, it: Thing) => P.Graphics} Path */
  /** @param {Path} path @param {P.FillInput} fill @returns {(it: Thing) => Node} */
  const filled = (path, fill = 0xffffff) => (it) => path(new P.Graphics({ tint: it.rgb }), it).fill(fill);
  /** @param {Path} path @returns {(it: Thing) => Node} */
  const stroked = (path) => (it) => path(new P.Graphics(), it).stroke({ color: it.rgb, width: 2 });
  /** @type {Record<string, Path>} */
  const { box, roundRect, circle, arc } = {
    box: (shape, it) => shape.rect(0, 0, it.size, it.height),
    roundRect: (shape, it) => shape.roundRect(0, 0, it.size, it.height, it.size / 4),
    circle: (shape, it) => shape.circle(0, 0, it.size / 2),
    arc: (shape, it) => shape.arc(0, 0, it.size / 2, it.angle, it.angle + SWEEP),
  };
  /** @param {Thing} it @param {P.TextStyle} style */
  function text(it, style, words = 'HP') {
    const node = new P.BitmapText({ style, tint: it.rgb, pivot: { x: 0, y: 14 } });
    return Object.assign(node, { change: (/** @type {number} */ step) => { node.text = `${words} ${it.number + step}`; } });
  }

  /** @type {Record<string, (it: Thing) => Node>} */
  const rows = {
    sprite: (it) => particle(it),
    sprite_part: (it) => particle(it, { scaleX: 1, scaleY: 1 }),
    draw_image: (it) => new P.Particle(cells[it.cell]),
    draw_image_scaled: upright,
    draw_image_part: upright,
    nine_slice: (it) => new P.NineSliceSprite({ texture: sheet, leftWidth: 8, topHeight: 8, rightWidth: 8, bottomHeight: 8, width: it.size + 16, height: it.height + 16 }),
    draw_triangles: (it) => {
      const positions = Float32Array.of(0, 0, 1, 0.25, 0.75, 1, 0, 0.75).map((share) => share * it.size);
      return new P.Mesh({ texture: sheet, geometry: new P.MeshGeometry({ positions, uvs: Float32Array.of(0, 0, 1, 0, 1, 1, 0, 1) }) });
    },
    draw_pixels: (it) => {
      const pixels = new Int32Array(128 * 128);
      const source = new P.BufferImageSource({ resource: new Uint8Array(pixels.buffer), width: 128, height: 128, format: 'rgba8unorm', alphaMode: 'premultiplied-alpha' });
      return Object.assign(new P.Sprite(new P.Texture({ source })), { change: (/** @type {number} */ step) => { pixels.fill(pixelOf(it, step)); source.update(); } });
    },
    layer: (it) => {
      const [target, container] = [P.RenderTexture.create({ width: 64, height: 64 }), sprite(it, { x: 32, y: 32 })];
      return Object.assign(new P.Sprite(target), { change: () => renderer.render({ container, target, clearColor: [0, 0, 0, 0] }) });
    },
    fill_rect: (it) => rect(it),
    clear_rect: (it) => new P.Sprite({ texture: P.Texture.WHITE, width: it.size, height: it.height, blendMode: 'erase' }),
    fill: (it) => rect(it, { anchorX: 0.5, anchorY: 0.5, scaleX: 3 * WIDTH, scaleY: 3 * HEIGHT, alpha: 0.2 }),
    fill_round_rect: filled(roundRect),
    fill_circle: filled(circle),
    fill_ellipse: filled((shape, it) => shape.ellipse(0, 0, it.size / 2, it.height / 2)),
    fill_sector: filled((shape, it) => arc(shape.moveTo(0, 0), it)),
    fill_polygon: filled((shape, it) => shape.poly(PENTAGON.map((share) => share * it.size))),
    fill_fan: filled((shape, it) => shape.poly(STAR.map((share) => share * it.size))),
    stroke_rect: stroked(box),
    stroke_round_rect: stroked(roundRect),
    line: (it) => rect(it, { anchorY: 0.5, scaleX: Math.hypot(it.vx, it.vy) * it.size, scaleY: 2, rotation: Math.atan2(it.vy, it.vx) }),
    stroke_circle: stroked(circle),
    stroke_arc: stroked(arc),
    'linear gradient': filled(box, linear),
    'radial gradient': filled(circle, radial),
    pattern: (it) => new P.TilingSprite({ texture: sheet, width: it.size, height: it.height }),
    fill_text: (it) => text(it, plain),
    stroke_text: (it) => text(it, outlined),
    'wrapped text': (it) => text(it, new P.TextStyle({ ...font, wordWrap: true, wordWrapWidth: 4 * it.size + 60 }), PARAGRAPH),
    set_transform: (it) => particle(it),
    'save and restore': (it) => rect(it, { rotation: it.angle }),
    clip_rect: (it) => {
      const node = new P.Container({ rotation: it.angle });
      node.addChild(new P.Sprite({ texture: cells[it.cell], x: -8, y: -8, scale: 6 }));
      node.mask = node.addChild(box(new P.Graphics(), it).fill());
      return node;
    },
    set_blend: (it) => sprite(it, { blendMode: /** @type {const} */ (['normal', 'add', 'multiply'])[it.size % 3] }),
    set_global_alpha: (it) => particle(it, { alpha: it.size / 40 }),
  };

  /** @param {string} name @param {Thing[]} things @returns {import('./things.js').Turn | undefined} */
  return (name, things) => {
    if (!rows[name]) return undefined;
    const [nodes, stage] = [things.map(rows[name]), new P.Container()];
    const bulk = nodes[0] instanceof P.Particle ? stage.addChild(new P.ParticleContainer()) : null;
    for (const node of nodes) if (node instanceof P.Particle) bulk?.addParticle(node); else stage.addChild(node);
    return {
      run(step) {
        for (let i = 0; i < nodes.length; i++) {
          nodes[i].x = things[i].x + things[i].vx * step;
          nodes[i].y = things[i].y + things[i].vy * step;
          nodes[i].change?.(step);
        }
        renderer.render(stage);
      },
      ...glReaders(renderer.gl),
      end: () => stage.destroy({ children: true }),
    };
  };
}
