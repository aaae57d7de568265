// The drawing calls that a 2D canvas has.
import { BACKGROUND, HEIGHT, WIDTH, canvas, context2d, css } from '../yardstick/peers/scene.js';
import { PENTAGON, STAR, SWEEP, canvasReaders, pixelOf } from './things.js';

/** @typedef {import('./things.js').Thing} Thing */
/** @typedef {(it: Thing, x: number, y: number, step: number) => void} Draw */

/** @param {ImageBitmap} sheet @param {CanvasRenderingContext2DSettings} settings */
export function canvasCalls(sheet, settings) {
  const ctx = context2d(canvas(WIDTH, HEIGHT), settings);
  const pattern = /** @type {CanvasPattern} */ (ctx.createPattern(sheet, 'repeat'));
  const layers = Array.from({ length: 100 }, () => context2d(canvas(64, 64), settings));
  const buffer = new ImageData(128, 128);

  /** @param {Thing} it @param {number} x @param {number} y @param {number} scale */
  function sprite(it, x, y, scale = it.size / 8, onto = ctx) {
    const [cos, sin] = [Math.cos(it.angle) * scale, Math.sin(it.angle) * scale];
    onto.setTransform(cos, sin, -sin, cos, x, y);
    onto.drawImage(sheet, it.left, it.top, 8, 8, -4, -4, 8, 8);
  }
  /** @type {Draw} */
  const turned = (it, x, y) => sprite(it, x, y);
  /** @type {Draw} */
  const scaled = (it, x, y) => ctx.drawImage(sheet, it.left, it.top, 8, 8, x, y, it.size, it.height);
  /** @param {(...args: Parameters<Draw>) => string | CanvasGradient} style @returns {Draw} */
  const rect = (style) => (it, x, y, step) => { ctx.fillStyle = style(it, x, y, step); ctx.fillRect(x, y, it.size, it.height); };
  /** @param {Draw} path @returns {Draw} */
  const filled = (path) => (it, x, y, step) => { ctx.fillStyle = it.css; ctx.beginPath(); path(it, x, y, step); ctx.fill(); };
  /** @param {Draw} path @returns {Draw} */
  const stroked = (path) => (it, x, y, step) => { ctx.strokeStyle = it.css; ctx.beginPath(); path(it, x, y, step); ctx.stroke(); };
  /** @param {number[]} corners */
  const polygon = (corners) => filled((it, x, y) => { for (let i = 0; i < corners.length; i += 2) ctx.lineTo(x + corners[i] * it.size, y + corners[i + 1] * it.size); });
  /** @type {Draw} */
  const circle = (it, x, y) => ctx.arc(x, y, it.size / 2, 0, 2 * Math.PI);
  /** @type {Draw} */
  const arc = (it, x, y) => ctx.arc(x, y, it.size / 2, it.angle, it.angle + SWEEP);
  /** @type {Draw} */
  const roundRect = (it, x, y) => ctx.roundRect(x, y, it.size, it.height, it.size / 4);
  /** @param {Thing} it @param {CanvasGradient} gradient */
  const fade = (it, gradient) => { gradient.addColorStop(0, it.css); gradient.addColorStop(1, '#000'); return gradient; };
  /** @param {(it: Thing) => void} draw @returns {Draw} */
  const saving = (draw) => (it, x, y) => { ctx.save(); ctx.translate(x, y); ctx.rotate(it.angle); draw(it); ctx.restore(); };

  /** @type {Record<string, Draw>} */
  const rows = {
    sprite: turned,
    sprite_part: (it, x, y) => sprite(it, x, y, 1),
    draw_image: (it, x, y) => ctx.drawImage(sheet, it.left, it.top, 8, 8, x, y, 8, 8),
    draw_image_scaled: scaled,
    draw_image_part: scaled,
    draw_pixels: (it, x, y, step) => { new Int32Array(buffer.data.buffer).fill(pixelOf(it, step)); ctx.putImageData(buffer, Math.floor(x), Math.floor(y)); },
    layer: (it, x, y) => {
      const layer = layers[it.number / 37];
      layer.reset();
      sprite(it, 32, 32, it.size / 8, layer);
      ctx.drawImage(layer.canvas, x, y);
    },
    fill_rect: rect((it) => it.css),
    clear_rect: (it, x, y) => ctx.clearRect(x, y, it.size, it.height),
    fill: (it) => { ctx.globalAlpha = 0.2; ctx.fillStyle = it.css; ctx.fillRect(0, 0, WIDTH, HEIGHT); },
    fill_round_rect: filled(roundRect),
    fill_circle: filled(circle),
    fill_ellipse: filled((it, x, y) => ctx.ellipse(x, y, it.size / 2, it.height / 2, 0, 0, 2 * Math.PI)),
    fill_sector: filled((it, x, y, step) => { ctx.moveTo(x, y); arc(it, x, y, step); }),
    fill_polygon: polygon(PENTAGON),
    fill_fan: polygon(STAR),
    stroke_rect: (it, x, y) => { ctx.strokeStyle = it.css; ctx.strokeRect(x, y, it.size, it.height); },
    stroke_round_rect: stroked(roundRect),
    line: stroked((it, x, y) => { ctx.moveTo(x, y); ctx.lineTo(x + it.vx * it.size, y + it.vy * it.size); }),
    stroke_circle: stroked(circle),
    stroke_arc: stroked(arc),
    'CSS colour': rect((it) => (it.size < 20 ? 'gold' : '#4080c0')),
    'linear gradient': rect((it, x, y) => fade(it, ctx.createLinearGradient(x, y, x + it.size, y))),
    'radial gradient': filled((it, x, y, step) => { ctx.fillStyle = fade(it, ctx.createRadialGradient(x, y, 0, x, y, it.size / 2)); circle(it, x, y, step); }),
    'conic gradient': rect((it, x, y) => fade(it, ctx.createConicGradient(it.angle, x + it.size / 2, y + it.height / 2))),
    pattern: (it, x, y) => { ctx.fillStyle = pattern; ctx.setTransform(1, 0, 0, 1, x, y); ctx.fillRect(0, 0, it.size, it.height); },
    fill_text: (it, x, y, step) => { ctx.fillStyle = it.css; ctx.fillText(`HP ${it.number + step}`, x, y); },
    stroke_text: (it, x, y, step) => { ctx.strokeStyle = it.css; ctx.strokeText(`HP ${it.number + step}`, x, y); },
    measure_text: (it, _x, _y, step) => ctx.measureText(`HP ${it.number + step}`).width,
    set_transform: turned,
    'save and restore': saving((it) => { ctx.fillStyle = it.css; ctx.fillRect(0, 0, it.size, it.height); }),
    clip_rect: saving((it) => { ctx.beginPath(); ctx.rect(0, 0, it.size, it.height); ctx.clip(); ctx.drawImage(sheet, it.left, it.top, 8, 8, -8, -8, 48, 48); }),
    set_blend: (it, x, y) => { ctx.globalCompositeOperation = /** @type {const} */ (['source-over', 'lighter', 'multiply'])[it.size % 3]; sprite(it, x, y); },
    set_global_alpha: (it, x, y) => { ctx.globalAlpha = it.size / 40; sprite(it, x, y); },
    set_image_smoothing: (it, x, y) => { ctx.imageSmoothingEnabled = it.size < 20; sprite(it, x, y); },
  };

  /** @param {string} name @param {Thing[]} things @returns {import('./things.js').Turn | undefined} */
  return (name, things) => rows[name] && {
    run(step) {
      ctx.reset();
      Object.assign(ctx, { fillStyle: css(BACKGROUND), lineWidth: 2, lineJoin: name === 'stroke_text' ? 'round' : 'miter', font: '14px sans' });
      ctx.fillRect(0, 0, WIDTH, HEIGHT);
      const draw = rows[name];
      for (const it of things) draw(it, it.x + it.vx * step, it.y + it.vy * step, step);
    },
    ...canvasReaders(() => ctx),
  };
}
