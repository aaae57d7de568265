// Says why the game can't run here. It keeps to ES5, so that the browsers it turns away can read it.
(function () {
  var screen = /** @type {HTMLElement} */ (document.getElementById('glowkiln-loading'));
  screen.getElementsByTagName('h1')[0].textContent = document.title;

  // (module (func (param v128 externref))): valid only with both SIMD and reference types.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0, 3, 2, 1, 0, 10, 4, 1, 2, 0, 11];
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(probe))) {
    screen.setAttribute('data-state', 'old');
  } else if (location.protocol === 'file:') {
    screen.setAttribute('data-state', 'file');
  }
})();
