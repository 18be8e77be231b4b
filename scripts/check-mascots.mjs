// Imports every SVG, PNG and WebP in a folder, and checks that each pet at rest is its drawing, and that no pose
// harms it. A character's JSON file is checked for harm as it is.
// Usage: node scripts/check-mascots.mjs FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { launchBrowser } from './browser.mjs';
import { importSource } from './import-source.mjs';
import { bentPosesOf, harmsOf } from './mascots/harms.mjs';

const sdk = await importSource([
  'statepet',
  'statepet/import',
  'statepet/svg',
  'statepet/testing',
  './src/tools/pictures/paintable',
  './src/tools/pictures/resvg',
]);
const { defineCharacter, importCharacter, posePreview, toSvg } = sdk;
const painter = await sdk.loadSvgPainter();

const MOST_DIFFERENCE = 0.03;
/** The moments of each pose that are looked at beside its still, in ms. */
const TIMES = [400, 1400];
const TYPES = { '.svg': 'svg+xml', '.png': 'png', '.webp': 'webp' };

/**
 * Runs in Chromium, so that the importer's own SVG library is not the judge. It crops two pictures to what they paint,
 * brings both to one size, and gives the mean difference of their colours on white or on black, whichever is larger.
 */
async function differenceOf(urls) {
  const [LARGE, SIDE] = [1200, 200];
  async function cropped(url) {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    const scale = LARGE / Math.max(image.width, image.height);
    const large = new OffscreenCanvas(LARGE, LARGE).getContext('2d');
    large.drawImage(image, 0, 0, image.width * scale, image.height * scale);
    const { data } = large.getImageData(0, 0, LARGE, LARGE);
    let [left, top, right, bottom] = [LARGE, LARGE, 0, 0];
    for (let at = 0; at < LARGE * LARGE; at++) {
      if (data[at * 4 + 3] < 128) continue;
      const [x, y] = [at % LARGE, Math.floor(at / LARGE)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    const small = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
    small.imageSmoothingQuality = 'high';
    small.drawImage(large.canvas, left, top, right + 1 - left, bottom + 1 - top, 0, 0, SIDE, SIDE);
    return small.getImageData(0, 0, SIDE, SIDE).data;
  }
  const [a, b] = await Promise.all(urls.map(cropped));
  const differenceOn = (page) => {
    const shown = (data, at) => page + ((data[at] - page) * data[at | 3]) / 255;
    let sum = 0;
    for (let at = 0; at < a.length; at++) if (at % 4 < 3) sum += Math.abs(shown(a, at) - shown(b, at));
    return sum / (255 * 3 * SIDE * SIDE);
  };
  return Math.max(differenceOn(0), differenceOn(255));
}

const urlOf = (type, bytes) => `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;

const folder = process.argv[2];
const files = folder ? readdirSync(folder).filter((name) => /\.(svg|png|webp|json)$/i.test(name)) : [];
if (!files.length) throw new Error('Usage: node scripts/check-mascots.mjs FOLDER, with an SVG, a PNG or a WebP in it');

function report(name, figures, faults) {
  if (faults.length) process.exitCode = 1;
  console.log([`${faults.length ? 'FAIL' : 'ok  '} ${name}  ${figures}`, ...faults].join('\n       '));
}

const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  for (const name of files) {
    const bytes = readFileSync(join(folder, name));
    if (/\.json$/i.test(name)) {
      report(name, '', harmsOf({ ...sdk, painter }, defineCharacter(JSON.parse(bytes)), TIMES));
      continue;
    }
    const { character } = await importCharacter(bytes, { removeBackground: false });
    // With no altitude there is no shadow on the ground, which is the stage's and not the drawing's.
    const frame = posePreview('idle', { character });
    const pet = toSvg({ ...frame, altitude: character.shadow ? 0 : null, colors: { rim: 'transparent' } });
    const urls = [urlOf(TYPES[extname(name).toLowerCase()], bytes), urlOf('svg+xml', pet)];
    const difference = await page.evaluate(differenceOf, urls);
    // The page's own background is kept for the comparison, but a pet is made without it.
    const started = process.cpuUsage();
    const made = (await importCharacter(bytes)).character;
    const { user, system } = process.cpuUsage(started);
    const harms = harmsOf({ ...sdk, painter }, made, TIMES);
    const bent = bentPosesOf({ ...sdk, painter }, made).length;
    if (made.skin && bent < 4) harms.push('it bends in fewer than four poses');
    const unlike = difference < MOST_DIFFERENCE ? [] : ['at rest it is not its drawing'];
    const figures = `${(100 * difference).toFixed(2)}% off, bends in ${bent} of 8, ${((user + system) / 1e6).toFixed(1)} s of CPU`;
    report(name, figures, [...unlike, ...harms]);
  }
} finally {
  await browser.close();
}
