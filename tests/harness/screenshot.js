// A picture of the screen, and what tests ask of one.
import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';

export class Screenshot {
  /** @param {Buffer} png */
  constructor(png) {
    const { width, height, data } = PNG.sync.read(png);
    this.png = png;
    this.width = width;
    this.height = height;
    /** RGBA, from the top left. */
    this.data = data;
  }

  /** @param {string} file */
  save(file) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, this.png);
  }

  /**
   * Red, green and blue.
   * @param {number} x @param {number} y
   */
  pixel(x, y) {
    const at = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [...this.data.subarray(at, at + 3)];
  }

  /**
   * How many pixels `matches` accepts, and their centre.
   * @param {(red: number, green: number, blue: number) => boolean} matches
   */
  find(matches) {
    let [count, x, y] = [0, 0, 0];
    for (let i = 0; i < this.width * this.height; i++) {
      if (!matches(this.data[i * 4], this.data[i * 4 + 1], this.data[i * 4 + 2])) continue;
      count++;
      x += (i % this.width) + 0.5;
      y += Math.floor(i / this.width) + 0.5;
    }
    return { count, x: x / count, y: y / count };
  }

  /**
   * The mean difference per channel, out of 255.
   * @param {Screenshot} other
   */
  difference(other) {
    if (other.width !== this.width || other.height !== this.height) throw new Error('the screenshots differ in size');
    let sum = 0;
    for (let i = 0; i < this.data.length; i++) if (i % 4 < 3) sum += Math.abs(this.data[i] - other.data[i]);
    return sum / (this.width * this.height * 3);
  }
}
