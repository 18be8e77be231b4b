// Writes sheets of shuffled, numbered, unlabelled stills at their real size, for a reader who has never seen the pet.
// The sheets go in OUTDIR/sheets, and the answers in OUTDIR/key.json: give the reader only the sheets.
import { randomInt } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { launchBrowser } from './browser.mjs';

const USAGE = `Usage: node scripts/blind-stills.mjs OUTDIR [--character FILE]... [--avatar] [--scale N]
  --character FILE  draws that character in place of the built-in forms
  --avatar          draws 24 px avatars in place of 48 px pets
  --scale N         device pixels to a CSS pixel (default 1)`;

/** What a reader should say of each pose. */
const ALL_NINE = {
  thinking: 'thinking',
  searching: 'searching',
  reading: 'reading',
  writing: 'writing',
  working: 'working',
  waiting: 'needs you',
  alerting: 'failed',
  done: 'done',
  sleeping: 'asleep',
};
const MAIN_FOUR = { working: 'busy', waiting: 'needs you', alerting: 'failed', done: 'done' };
const BACKGROUNDS = ['#ffffff', '#141418'];
const BUILT_IN = ['default', 'cat', 'robot', 'ghost'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    character: { type: 'string', multiple: true },
    avatar: { type: 'boolean' },
    scale: { type: 'string', default: '1' },
  },
});
if (positionals.length !== 1 || !(values.scale > 0)) {
  console.error(USAGE);
  process.exit(2);
}

function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(randomInt(left.length), 1)[0]);
}

const drawn = (form, name, character = name) => ({ form, name, character });
const form = values.avatar ? 'avatar' : 'svg';
const forms = values.character?.map((file) => drawn(form, file, JSON.parse(readFileSync(file, 'utf8')))) ?? [
  ...BUILT_IN.map((name) => drawn(form, name)),
  ...(values.avatar ? [] : [drawn('pixel', 'default'), drawn('pixel', 'cat'), drawn('sprite', 'default')]),
];
const meanings = Object.entries(values.avatar ? MAIN_FOUR : ALL_NINE);
const sheets = shuffled(forms).map((each, index) => ({
  ...each,
  file: `sheet-${index + 1}.png`,
  size: values.avatar ? 24 : 48,
  rows: BACKGROUNDS.map((background, row) => ({
    background,
    stills: shuffled(meanings).map(([pose, means], i) => ({ number: row * meanings.length + i + 1, pose, means })),
  })),
}));

const entryPoints = [fileURLToPath(new URL('blind-stills/page.mjs', import.meta.url))];
const [code] = (await build({ entryPoints, bundle: true, write: false })).outputFiles;
const folder = join(positionals[0], 'sheets');
mkdirSync(folder, { recursive: true });
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ deviceScaleFactor: Number(values.scale) });
  await page.addScriptTag({ content: code.text });
  for (const sheet of sheets) {
    await page.evaluate((one) => window.drawSheet(one), sheet);
    // A sprite's atlas and a character's pictures are decoded after the first draw.
    await page.waitForTimeout(400);
    await page
      .locator('body > div')
      .first()
      .screenshot({ path: join(folder, sheet.file) });
  }
} finally {
  await browser.close();
}

const key = sheets.map(({ file, form, name, rows }) => ({
  file,
  form,
  character: name,
  answers: Object.fromEntries(rows.flatMap(({ stills }) => stills.map(({ number, means }) => [number, means]))),
}));
writeFileSync(join(positionals[0], 'key.json'), `${JSON.stringify(key, null, 2)}\n`);
console.log(`Wrote ${sheets.length} sheets to ${folder}, and key.json beside it.`);
