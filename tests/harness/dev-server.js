// A development server for the length of one test.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import path from 'node:path';
import { newContext } from './chromium.js';
import { ROOT, freePort } from './host.js';
import { until } from './until.js';

const BUILD_MS = 600_000;

/**
 * Runs a server on a free loopback port until the test ends, and opens a tab for it.
 * @param {import('node:test').TestContext} t
 * @param {string} cwd
 * @param {string[]} command
 */
export async function serve(t, cwd, [program, ...args]) {
  const port = await freePort();
  const env = { CARGO_TARGET_DIR: path.join(ROOT, 'target'), ...process.env, NO_COLOR: 'true' };
  const server = spawn(program, [...args, '--port', port], { cwd, env, detached: true });
  t.after(() => server.exitCode ?? process.kill(-Number(server.pid)));
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => { output += text; });
  const url = `http://127.0.0.1:${port}/`;
  await until('the server', async () => server.exitCode !== null || fetch(url).catch(() => null), BUILD_MS);
  assert.ok((await fetch(url).catch(() => null))?.ok, output);
  const context = await newContext({ viewport: { width: 360, height: 640 } });
  t.after(() => context.close());
  return { url, context, output: () => output };
}
