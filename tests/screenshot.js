// Photographs a built page at phone size: node tests/screenshot.js PAGE FILE [--screen iphone] [--query ?seed=1] [--frames 60]
import { parseArgs } from 'node:util';
import { closeChromium } from './harness/chromium.js';
import { SCREENS, openPhone } from './harness/phone.js';

const { values, positionals: [page, file] } = parseArgs({
  allowPositionals: true,
  options: { screen: { type: 'string', default: 'iphone' }, query: { type: 'string' }, frames: { type: 'string', default: '30' } },
});
const screen = Object.entries(SCREENS).find(([name]) => name === values.screen)?.[1];
if (!file || !screen) {
  console.error(`usage: node tests/screenshot.js PAGE FILE [--screen ${Object.keys(SCREENS).join('|')}] [--query ?seed=1] [--frames N]`);
  process.exit(2);
}

try {
  const phone = await openPhone(page, { screen, query: values.query });
  await phone.frames(Number(values.frames));
  (await phone.screenshot()).save(file);
  for (const error of phone.errors) console.error(error);
  await phone.close();
} finally {
  await closeChromium();
}
