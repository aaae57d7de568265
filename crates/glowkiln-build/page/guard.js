// Starts the download, or says why the game can't run here. It keeps to ES5, so that the browsers it turns away can read it.
(function () {
  var screen = /** @type {HTMLElement} */ (document.getElementById('glowkiln-loading'));
  screen.getElementsByTagName('h1')[0].textContent = document.title;

  // (module (func (param v128 externref))): valid only with both SIMD and reference types.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0, 3, 2, 1, 0, 10, 4, 1, 2, 0, 11];
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(probe))) {
    screen.setAttribute('data-state', 'old');
  } else if (location.protocol === 'file:') {
    screen.setAttribute('data-state', 'file');
  } else {
    // The loader is a module, which runs only after the loading screen has been laid out.
    var program = /** @type {HTMLElement} */ (document.getElementById('glowkiln-program'));
    var request = fetch(String(program.getAttribute('data-wasm')));
    request.catch(function () {});
    Object.assign(screen, { request: request });
  }
})();
