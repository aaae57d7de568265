import Phaser from 'phaser';
import { BACKGROUND, HEIGHT, TINTS, WIDTH, bodies, request, step } from './scene.js';

const { NORMAL, ADD, MULTIPLY, ERASE } = Phaser.BlendModes;
const MODES = { 'source-over': NORMAL, lighter: ADD, multiply: MULTIPLY, 'destination-out': ERASE };
const asked = request();
const all = bodies(asked);
const rects = asked.scene === 'rects';
/** @type {Phaser.GameObjects.Image[]} */
let nodes;

new Phaser.Game({
  type: Phaser.WEBGL, width: WIDTH, height: HEIGHT, transparent: true, antialiasGL: false, banner: false, audio: { noAudio: true },
  scene: {
    preload() { this.load.spritesheet('sheet', '/sheet.png', { frameWidth: 8, frameHeight: 8 }); },
    create() {
      this.cameras.main.setBackgroundColor(BACKGROUND);
      nodes = all.map((body) => {
        const node = rects ? this.add.image(0, 0, '__WHITE').setOrigin(0).setDisplaySize(2, 2) : this.add.image(0, 0, 'sheet', body.cell);
        return node.setTint(TINTS[body.tint]).setBlendMode(MODES[body.blend]);
      });
      queueMicrotask(() => { document.title = 'ready'; });
    },
    update() {
      if (document.title !== 'ready') return;
      for (let i = 0; i < all.length; i++) {
        const body = all[i];
        const node = nodes[i];
        step(body);
        node.x = rects ? Math.floor(body.x) : body.x;
        node.y = rects ? Math.floor(body.y) : body.y;
        if (!rects) node.rotation = body.angle;
      }
    },
  },
});
