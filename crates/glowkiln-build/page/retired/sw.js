// Takes the place of an offline worker that an earlier site left at this address, so that its stored game isn't shown.
(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  worker.addEventListener('install', () => worker.skipWaiting());
  worker.addEventListener('activate', (event) => event.waitUntil(worker.registration.unregister()));
})();
