// The work that every page does. README.md gives the same in words.

/** @typedef {'source-over' | 'lighter' | 'multiply' | 'destination-out'} Blend */

export const WIDTH = 640;
export const HEIGHT = 360;
export const BACKGROUND = 0x203040;
export const TINTS = [0xffffff, 0xff6060, 0x60ff60, 0x6060ff, 0xffff60, 0xff60ff, 0x60ffff, 0xc0c0c0];
/** @type {Record<string, Blend[]>} */
export const BLENDS = {
  swarm: ['source-over'],
  rects: ['source-over'],
  lit: ['source-over'],
  shadows: ['source-over'],
  normals: ['source-over'],
  glow: ['source-over', 'lighter'],
  blends: ['source-over', 'lighter', 'multiply', 'destination-out'],
};
/** @param {number} rgb */
export const css = (rgb) => `#${rgb.toString(16).padStart(6, '0')}`;

/** @param {number} seed @returns {(below: number) => number} */
export function random(seed) {
  let state = seed >>> 0;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 16) % below;
  };
}

export function request() {
  const query = new URLSearchParams(location.search);
  return { scene: String(query.get('scene')), n: Number(query.get('n')), seed: Number(query.get('seed')), path: query.get('path') };
}

/** @param {{ scene: string, n: number, seed: number }} asked */
export function bodies({ scene, n, seed }) {
  const next = random(seed);
  return Array.from({ length: n }, (_, i) => ({
    x: next(WIDTH), y: next(HEIGHT),
    vx: (next(65) - 32) / 16, vy: (next(65) - 32) / 16,
    angle: 0, spin: (next(33) - 16) / 256,
    cell: next(16), tint: next(8),
    blend: BLENDS[scene][i % BLENDS[scene].length],
  }));
}

/** @param {ReturnType<typeof bodies>[number]} body */
export function step(body) {
  body.x += body.vx;
  body.y += body.vy;
  if (body.x < 0) body.x += WIDTH; else if (body.x >= WIDTH) body.x -= WIDTH;
  if (body.y < 0) body.y += HEIGHT; else if (body.y >= HEIGHT) body.y -= HEIGHT;
  body.angle += body.spin;
}

/** @param {string} url */
export async function image(url) {
  const picture = new Image();
  picture.src = url;
  await picture.decode();
  return picture;
}

/** @param {number} width @param {number} height */
export const canvas = (width, height) => Object.assign(document.createElement('canvas'), { width, height });

/** @param {HTMLCanvasElement} element @param {CanvasRenderingContext2DSettings} [settings] */
export const context2d = (element, settings) => /** @type {CanvasRenderingContext2D} */ (element.getContext('2d', settings));

/**
 * A copy of the sheet in each tint, since a 2D canvas cannot tint as it draws.
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export async function tintedSheets(settings) {
  const sheet = await image('/sheet.png');
  return TINTS.map((tint) => {
    const copy = context2d(canvas(32, 32), settings);
    copy.drawImage(sheet, 0, 0);
    const pixels = copy.getImageData(0, 0, 32, 32);
    pixels.data.forEach((value, i) => { if (i % 4 < 3) pixels.data[i] = (value * ((tint >> (16 - 8 * (i % 4))) & 255)) / 255; });
    copy.putImageData(pixels, 0, 0);
    return copy.canvas;
  });
}

/** @param {() => void} draw */
export function eachFrame(draw) {
  requestAnimationFrame(function again() { draw(); requestAnimationFrame(again); });
  document.title = 'ready';
}
