// Screenshots of the built package at work.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { PAPER } from './kit.mjs';

const CLI = 'dist/cli.js';

/** Runs a script that has the library's exports, in a panel of this size. */
async function showPanel(page, width, height, body, script) {
  const contents = `
    import { createPet } from 'statepet';
    import { mountPet } from 'statepet/dom';
    import { addBubble, addMenu } from 'statepet/extras';
    import { defaultPack, spriteRenderer } from 'statepet/sprite';
    ${script}`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
  }).outputFiles;
  await page.setViewportSize({ width, height });
  await page.setContent(`<body style="margin: 0; font: 14px sans-serif">
    <main style="display: flex; justify-content: space-around; align-items: end; box-sizing: border-box; height: 100vh;
      padding: 20px; border-radius: 12px; background: ${PAPER}">${body}</main>`);
  await page.addScriptTag({ content: text });
}

/** Opens the page of one of the command's servers, for as long as `use` takes. */
async function serving(page, args, env, use) {
  const server = spawn(process.execPath, [CLI, ...args, '--no-open'], { env });
  const ended = once(server, 'exit');
  try {
    const [printed] = await Promise.race([once(server.stdout, 'data'), ended]);
    await page.goto(/http:\S+/.exec(printed)[0]);
    await use();
  } finally {
    server.kill();
    await ended;
  }
}

async function extras(page, photograph) {
  const composer =
    '<input placeholder="Message" style="width: 250px; padding: 10px; border: 1px solid #b9b1d8; border-radius: 10px">';
  const script = `
    const [first, second] = [...document.querySelectorAll('input')].map((input) => {
      const pet = createPet({ seed: 1 });
      return [pet, mountPet(pet, input, { placement: 'perch', position: 0.5 })];
    });
    addBubble(...first).say('Welcome back!', { ms: Infinity });
    addMenu(...second);`;
  await showPanel(page, 640, 330, composer.repeat(2), script);
  await page.locator('[data-pose=idle]').nth(1).click({ button: 'right' });
  await photograph(page);
}

async function sprites(page, photograph) {
  const script = `
    [['idle', 'violet'], ['idle', 'mint', 'top-hat'], ['working', 'violet', 'sun-hat'], ['waiting', 'mint', 'party-hat']]
      .forEach(([status, palette, accessory], i) => {
        const pet = createPet({ seed: 1 });
        pet.setStatus(status);
        mountPet(pet, document.querySelectorAll('div')[i], { size: 96, renderer: spriteRenderer(defaultPack, { palette, accessory }) });
      });`;
  await showPanel(page, 600, 160, '<div></div>'.repeat(4), script);
  await page.locator('[data-pose=waiting]').waitFor();
  await photograph(page);
}

async function watch(page, photograph, env) {
  const SESSIONS = { shop: 'PermissionRequest', 'mobile-app': 'PreToolUse', website: 'Stop' };
  await page.setViewportSize({ width: 760, height: 340 });
  await serving(page, ['watch'], env, async () => {
    for (const [name, last] of Object.entries(SESSIONS)) {
      for (const hook_event_name of ['UserPromptSubmit', last]) {
        const input = JSON.stringify({ hook_event_name, session_id: name, cwd: `/${name}`, tool_name: 'Bash' });
        execFileSync(process.execPath, [CLI, 'hook'], { input, env });
      }
    }
    await page.getByText('Done').waitFor();
    await page.locator('[data-pose=waiting]').waitFor();
    await photograph(page);
  });
}

async function studio(page, photograph, env) {
  await page.setViewportSize({ width: 1200, height: 720 });
  await serving(page, ['studio', join(env.STATEPET_HOME, 'mascot.json')], env, async () => {
    await page.locator('[data-opens="Open…"]').setInputFiles('art/mascot/fennec.svg');
    await page.locator('nav a', { hasText: 'Rig' }).click();
    await page.locator('[data-handle^=pin]').first().waitFor();
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await photograph(page);
  });
}

export async function photographPages(browser, photograph) {
  const env = { ...process.env, STATEPET_HOME: mkdtempSync(join(tmpdir(), 'statepet-pictures-')) };
  try {
    for (const [name, take] of Object.entries({ extras, sprites, watch, studio })) {
      const page = await browser.newPage({ reducedMotion: 'reduce' });
      page.setDefaultTimeout(120_000);
      await take(page, (target) => photograph(name, target), env);
      await page.close();
    }
  } finally {
    rmSync(env.STATEPET_HOME, { recursive: true });
  }
}
