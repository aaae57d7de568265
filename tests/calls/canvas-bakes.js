// The bake steps that a 2D canvas has. It is kept off the GPU, which is the quicker way to paint a small picture once.
import { canvasReaders } from './things.js';

const INK = '#f5822e';

/** @param {number} side */
const blank = (side) => /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true }));

/** @param {Uint8Array<ArrayBuffer>} png @param {number[]} points */
export async function canvasBakes(png, points) {
  const bitmap = await createImageBitmap(new Blob([png]));
  const [side, half, source] = [bitmap.width, bitmap.width / 2, blank(bitmap.width)];
  source.drawImage(bitmap, 0, 0);
  const [picture, straight] = [source.canvas, source.getImageData(0, 0, side, side)];
  let ctx = source;

  function curves() {
    ctx.moveTo(points[0], points[1]);
    for (let i = 2; i + 6 <= points.length; i += 6) ctx.bezierCurveTo(points[i], points[i + 1], points[i + 2], points[i + 3], points[i + 4], points[i + 5]);
    ctx.closePath();
  }
  const disc = () => { ctx.arc(half, half, 0.375 * side, 0, 2 * Math.PI); ctx.fill(); };
  /** @param {CanvasGradient} gradient */
  function faded(gradient) {
    ['#fff', INK, '#000'].forEach((colour, i) => gradient.addColorStop(i / 2, colour));
    ctx.fillStyle = gradient;
    disc();
  }
  /** @param {GlobalCompositeOperation} blend */
  const over = (blend) => { ctx.drawImage(picture, 0, 0); ctx.globalCompositeOperation = blend; };
  const label = () => Object.assign(ctx, { font: `${side / 5}px sans`, textAlign: 'center', textBaseline: 'middle', strokeStyle: '#fff' });
  /** Browsers keep the glyphs of a size, so each step asks for one that they have not seen. */
  let unseen = 0;

  /** @type {Record<string, (() => unknown) | [side: number, () => unknown]>} */
  const rows = {
    'filled polygon': () => { for (let i = 0; i < points.length; i += 2) ctx.lineTo(points[i], points[i + 1]); ctx.fill(); },
    'filled curves': () => { curves(); ctx.fill(); },
    'stroked curves': () => { curves(); ctx.stroke(); },
    'dashed curves': () => { ctx.setLineDash([side / 20]); curves(); ctx.stroke(); },
    'linear gradient': () => faded(ctx.createLinearGradient(0, 0, side, side)),
    'radial gradient': () => faded(ctx.createRadialGradient(half, half, 0, half, half, half)),
    'conic gradient': () => faded(ctx.createConicGradient(1, half, half)),
    glow: () => { Object.assign(ctx, { shadowBlur: side / 16, shadowColor: INK }); disc(); },
    blend_shape: () => { over('multiply'); disc(); },
    label: () => label().fillText('Level 27', half, half),
    'outlined label': () => { label().strokeText('Level 27', half, half); ctx.fillText('Level 27', half, half); },
    '94 glyphs': [side + (side >> 2), () => {
      ctx.font = `${side / 8 + ++unseen / 50}px sans`;
      for (let i = 0; i < 94; i++) ctx.fillText(String.fromCharCode(33 + i), ((i % 10) * side) / 8, (Math.floor(i / 10 + 1) * side) / 8);
    }],
    from_png: async () => ctx.drawImage(await createImageBitmap(new Blob([png])), 0, 0),
    to_png: [1, () => picture.convertToBlob()],
    from_straight_rgba: () => ctx.putImageData(straight, 0, 0),
    draw_picture: () => { over('source-over'); ctx.drawImage(picture, 5, 3); },
    place: () => { ctx.translate(half, half); ctx.rotate(0.5); ctx.drawImage(picture, -half, -half); },
    mask: () => { over('destination-in'); ctx.drawImage(picture, 5, 3); },
    tinted: () => { over('multiply'); ctx.fillRect(0, 0, side, side); ctx.globalCompositeOperation = 'destination-in'; ctx.drawImage(picture, 0, 0); },
    blurred: () => { ctx.filter = `blur(${side / 50}px)`; ctx.drawImage(picture, 0, 0); },
    outlined: [side + 28, () => {
      for (let i = 0; i < 32; i++) ctx.drawImage(picture, 14 + 2 * Math.cos((i * Math.PI) / 16), 14 + 2 * Math.sin((i * Math.PI) / 16));
      ctx.globalCompositeOperation = 'source-in';
      ctx.fillRect(0, 0, side + 28, side + 28);
      ctx.globalCompositeOperation = 'source-over';
      ctx.drawImage(picture, 14, 14);
    }],
    resized: [Math.floor(0.4 * side), () => { ctx.imageSmoothingQuality = 'high'; ctx.drawImage(picture, 0, 0, ctx.canvas.width, ctx.canvas.width); }],
    resized_unsmoothed: [2 * side, () => { ctx.imageSmoothingEnabled = false; ctx.drawImage(picture, 0, 0, 2 * side, 2 * side); }],
    paint_layer: () => { for (let i = 0; i < points.length; i += 2) { ctx.beginPath(); ctx.arc(points[i], points[i + 1], side / 10, 0, 2 * Math.PI); ctx.fill(); } },
  };

  /** @param {string} name @returns {import('./things.js').Turn | undefined} */
  return (name) => {
    const row = rows[name];
    const [width, paint] = Array.isArray(row) ? row : [side, row];
    return paint && {
      run() {
        ctx = Object.assign(blank(width), { fillStyle: INK, strokeStyle: INK, lineWidth: side / 50, lineJoin: 'round', lineCap: 'round' });
        return paint();
      },
      ...canvasReaders(() => ctx),
    };
  };
}
