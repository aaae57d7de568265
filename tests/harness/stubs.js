// Stand-ins for what a phone's browser does, which run in the page.

/** A stub after which frames come only from `stepFrames`. */
export function steppedFrames() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let clock = 1000;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.stepFrames = (count, intervalMs) => {
    for (let frame = 0; frame < count; frame++) {
      clock += intervalMs;
      for (const callback of waiting.splice(0)) callback(clock);
    }
  };
}

/** A stub after which only 2D contexts can be had. */
export function withoutWebGl2() {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    /** @this {HTMLCanvasElement} @param {string} kind @param {unknown} options */
    getContext(kind, options) { return kind === '2d' ? Reflect.apply(getContext, this, [kind, options]) : null; },
  });
}

/**
 * Switches to another app, or back.
 * @param {import('./phone.js').Phone} phone @param {boolean} hidden
 */
export const setHidden = (phone, hidden) => phone.game.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}, hidden);
