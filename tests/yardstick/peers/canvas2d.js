// The browser's own 2D canvas. Its picture is the right answer for the steady scenes.
import { BACKGROUND, HEIGHT, TINTS, WIDTH, bodies, canvas, context2d, css, eachFrame, request, step, tintedSheets } from './scene.js';

const asked = request();
const all = bodies(asked);
const colours = TINTS.map(css);
const tinted = await tintedSheets();
const ctx = context2d(document.body.appendChild(canvas(WIDTH, HEIGHT)));

eachFrame(() => {
  ctx.resetTransform();
  ctx.globalCompositeOperation = 'source-over';
  ctx.fillStyle = css(BACKGROUND);
  ctx.fillRect(0, 0, WIDTH, HEIGHT);
  for (const body of all) {
    step(body);
    if (asked.scene === 'rects') {
      ctx.fillStyle = colours[body.tint];
      ctx.fillRect(Math.floor(body.x), Math.floor(body.y), 2, 2);
      continue;
    }
    const [cos, sin] = [Math.cos(body.angle), Math.sin(body.angle)];
    if (asked.scene !== 'swarm') ctx.globalCompositeOperation = body.blend;
    ctx.setTransform(cos, sin, -sin, cos, body.x, body.y);
    ctx.drawImage(tinted[body.tint], (body.cell & 3) * 8, (body.cell >> 2) * 8, 8, 8, -4, -4, 8, 8);
  }
});
