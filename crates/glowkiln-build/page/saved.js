// Hands each file that is saved under `glowkiln serve` to the running game, and reloads if it can't use it.

/** @param {string} path */
async function offer(path) {
  const response = await fetch(path.split('/').map(encodeURIComponent).join('/'));
  const detail = { path, bytes: await response.arrayBuffer() };
  if (dispatchEvent(new CustomEvent('glowkiln-saved', { detail, cancelable: true }))) location.reload();
}

/** @param {number} seen how many lines of the server's list have been dealt with */
async function poll(seen) {
  try {
    const response = await fetch('glowkiln-saved.txt');
    if (response.ok) {
      const paths = (await response.text()).split('\n').slice(0, -1);
      for (const path of new Set(paths.slice(seen))) await offer(path);
      seen = paths.length;
    }
  } catch {
    // The server has stopped, and may start again.
  }
  setTimeout(poll, 250, seen);
}

poll(Infinity);
