// Touches that go in at the top of the browser, as a touch screen's do. Positions are CSS pixels of the window.

export class Fingers {
  /** @type {Map<number, { id: number, x: number, y: number }>} */
  #down = new Map();
  #devtools;

  /** @param {import('playwright-core').CDPSession} devtools */
  constructor(devtools) {
    this.#devtools = devtools;
  }

  /** @param {number} x @param {number} y @param {number} [id] which finger */
  async down(x, y, id = 0) {
    await this.#place('touchStart', { id, x, y });
  }

  /** @param {number} x @param {number} y @param {number} [id] */
  async move(x, y, id = 0) {
    await this.#place('touchMove', { id, x, y });
  }

  /** @param {number} [id] */
  async up(id = 0) {
    const finger = this.#down.get(id);
    if (!finger) throw new Error(`finger ${id} is not down`);
    this.#down.delete(id);
    await this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
  }

  /** The system takes every touch away, as a call or an edge swipe does. */
  async cancel() {
    this.#down.clear();
    await this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }

  /** @param {number} x @param {number} y @param {number} [id] */
  async tap(x, y, id = 0) {
    await Promise.all([this.down(x, y, id), this.up(id)]);
  }

  /**
   * Puts a finger down and slides it in eight moves. It stays down.
   * @param {[number, number]} from @param {[number, number]} to @param {number} [id]
   */
  async drag([x, y], [toX, toY], id = 0) {
    await this.down(x, y, id);
    for (let step = 1; step <= 8; step++) await this.move(x + ((toX - x) * step) / 8, y + ((toY - y) * step) / 8, id);
  }

  /** @param {'touchStart' | 'touchMove'} type @param {{ id: number, x: number, y: number }} finger */
  #place(type, finger) {
    this.#down.set(finger.id, finger);
    return this.#devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [...this.#down.values()] });
  }
}
