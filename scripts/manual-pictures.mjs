// Draws the pictures that open the manual's pages, into docs/images. Some are screenshots, so run `npm run build` first.
import { fileURLToPath } from 'node:url';
import UPNG from 'upng-js';
import { launchBrowser } from './browser.mjs';
import { save } from './manual-pictures/kit.mjs';
import { drawMascot } from './manual-pictures/mascot.mjs';
import { photographPages } from './manual-pictures/pages.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
await import('./manual-pictures/drawn.mjs');

/** The package carries the manual, so each screenshot is cut down to 256 colours. */
async function photograph(name, target) {
  const png = UPNG.decode(await target.screenshot({ omitBackground: true }));
  save(`${name}.png`, new Uint8Array(UPNG.encode(UPNG.toRGBA8(png), png.width, png.height, 256)));
}

const browser = await launchBrowser();
try {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  for (const [name, svg] of Object.entries(await drawMascot())) {
    await page.setContent(svg);
    await photograph(name, page.locator('body > svg'));
  }
  await photographPages(browser, photograph);
} finally {
  await browser.close();
}
