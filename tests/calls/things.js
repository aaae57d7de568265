// The seeded things that every entrant draws, and what the entrants have in common.
import { HEIGHT, WIDTH, css, random } from '../yardstick/peers/scene.js';

/** @typedef {ReturnType<typeof makeThings>[number]} Thing */
/**
 * One entrant's turn at one row and size. `run` is the call, `finish` waits for its pixels, and `pixels` gives them, premultiplied.
 * `gl` is the WebGL context that it draws with, if any.
 * @typedef {{ run(step: number): unknown, finish?(): unknown, pixels?(): Uint8Array | Uint8ClampedArray, end?(): void, gl?: WebGL2RenderingContext }} Turn
 */

export const SWEEP = 4;
export const PENTAGON = [0, -0.5, 0.5, -0.125, 0.25, 0.5, -0.25, 0.5, -0.5, -0.125];
export const STAR = [0, -0.5, 0.125, -0.125, 0.5, 0.25, 0, 0.125, -0.5, 0.25, -0.125, -0.125];
export const PARAGRAPH = 'The quick brown fox jumps over the lazy dog, and then it does so again';

/** The first eight fields are the numbers that our page takes. @param {number} seed @param {number} count */
export function makeThings(seed, count) {
  const next = random(seed);
  return Array.from({ length: count }, (_, index) => {
    const numbers = {
      x: next(8 * WIDTH) / 8, y: next(8 * HEIGHT) / 8, vx: (next(65) - 32) / 32, vy: (next(65) - 32) / 32,
      size: 6 + next(32), angle: next(400) / 64, rgb: next(4096) * 4096 + next(4096), cell: next(16),
    };
    return { ...numbers, css: css(numbers.rgb), height: 0.75 * numbers.size, left: (numbers.cell & 3) * 8, top: (numbers.cell >> 2) * 8, number: index * 37 };
  });
}

/** What `draw_pixels` fills its buffer with. @param {Thing} it @param {number} step */
export const pixelOf = (it, step) => 0xff000000 | (((it.number + step) & 255) << 16) | (it.rgb & 0xff00) | (it.rgb >> 16);

/** @param {WebGL2RenderingContext} gl @returns {Pick<Turn, 'finish' | 'pixels' | 'gl'>} */
export function glReaders(gl) {
  /** @param {number} width @param {number} height */
  function read(width, height) {
    const [rows, flipped] = [new Uint8Array(4 * width * height), new Uint8Array(4 * width * height)];
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    for (let y = 0; y < height; y++) flipped.set(rows.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
    return flipped;
  }
  return { gl, finish: () => read(1, 1), pixels: () => read(gl.drawingBufferWidth, gl.drawingBufferHeight) };
}

/** @param {() => CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} latest @returns {Pick<Turn, 'finish' | 'pixels'>} */
export const canvasReaders = (latest) => ({
  finish: () => latest().getImageData(0, 0, 1, 1),
  pixels: () => latest().getImageData(0, 0, latest().canvas.width, latest().canvas.height).data.map((value, i, all) => (i % 4 < 3 ? (value * all[i | 3]) / 255 : value)),
});
