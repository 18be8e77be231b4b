import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { catCharacter, robotCharacter } from 'statepet/characters';
import { expect, it } from 'vitest';
import { scriptTagBuilds } from '../../../scripts/builds/script-tag';
import { useBrowser } from '../../support/browser';
import { CHAT, CHAT_CSS, petOn } from '../../support/page';

const open = useBrowser(`
  window.tag = document.querySelector('state-pet');
  if (tag?.id === 'early') tag.mood = 'proud';
  await import('statepet/element');
`);

async function start(body, site = {}) {
  const page = await open({ body, ...site });
  await page.evaluate(() => customElements.whenDefined('state-pet').then(() => {}));
  return petOn(page);
}

it('follows its attributes, however they are written, under a strict policy', async () => {
  const { page, shows, button } = await start(
    '<state-pet status=" Progress " progress="0.5" size="48px" character="Cat" away="false" label="Miso"></state-pet>',
    { headers: { 'content-security-policy': "default-src 'self'" } },
  );
  await shows('progress');
  expect(await page.evaluate(() => [tag.pet.getFrame().character.name, tag.pet.getState().progress])).toEqual([
    'Miso',
    0.5,
  ]);
  expect([(await button.boundingBox()).width, await button.getAttribute('aria-label')]).toEqual([48, 'Miso']);
  await page.evaluate(() => ['status', 'size'].map((name) => tag.removeAttribute(name)));
  await shows('idle');
  expect([(await button.boundingBox()).width, page.errors]).toEqual([72, []]);
});

it('reflects properties, and takes those that were set before it was defined', async () => {
  const { page, shows } = await start('<state-pet id="early"></state-pet>');
  await shows('proud');
  const result = await page.evaluate(() => {
    Object.assign(tag, { mood: null, status: 'reading', size: '40', reducedMotion: false, colors: { body: 'teal' } });
    return [tag.outerHTML, tag.size, tag.pet.getFrame().colors];
  });
  const html = '<state-pet id="early" status="reading" size="40" reduced-motion="false"></state-pet>';
  expect(result).toEqual([html, 40, { body: 'teal' }]);
});

it('logs a bad attribute, throws for a bad property, and goes on as it was', async () => {
  const { page, shows } = await start('<state-pet status="reading" size="big" perch="nowhere"></state-pet>');
  await shows('reading');
  await expect(page.evaluate(() => (tag.status = 'pondering'))).rejects.toThrow('statepet: status must be one of');
  await expect(page.evaluate(() => (tag.character = 'dog'))).rejects.toThrow('character must be one of default, cat');
  expect(await page.evaluate(() => [tag.status, tag.getAttribute('status')])).toEqual(['reading', 'reading']);
  expect(page.errors.join()).toMatch(/size must be a finite number.*"big".*perch must be the id of an element/s);
});

it('sends DOM events that bubble', async () => {
  const { page, button } = await start('<state-pet status="reading"></state-pet>');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['pet-tap', 'pet-change'])
      document.addEventListener(type, ({ detail }) => heard.push(detail.type ?? detail.pose));
    tag.status = 'writing';
  });
  await button.click();
  expect([...new Set(await page.evaluate(() => heard))]).toEqual(['writing', 'tap']);
});

it('perches by id, leaves with the tag, and keeps its state when it comes back', async () => {
  const body = `<div lang="zh-CN"><state-pet perch="composer" position="0.5"></state-pet></div>${CHAT}`;
  const { page, feet, button, shows } = await start(body, { css: CHAT_CSS });
  await page.evaluate(() => {
    window.view = tag.view;
  });
  expect([await feet(), await button.getAttribute('aria-label')]).toEqual([[400, 400], '宠物']);
  await page.evaluate(() => {
    tag.pet.setStatus('waiting');
    tag.remove();
  });
  expect(await button.count()).toBe(0);
  await page.evaluate(() => document.body.append(tag));
  await shows('waiting');
});

it('runs the example page from one script, even when that is loaded twice', async () => {
  const { outputFiles } = await build({ entryPoints: ['src/entries/element.ts'], bundle: true, write: false });
  const html = readFileSync('examples/element/index.html', 'utf8').replace(/<script src.*/, '$&$&');
  const page = await open({ files: { 'index.html': html, 'dist/state-pet.js': outputFiles[0].text } });
  const poses = () => page.locator('[data-pose]').evaluateAll((all) => all.map(({ dataset }) => dataset.pose).sort());
  await expect.poll(poses).toEqual(['happy', 'progress', 'reading', 'thinking']);
  await page.getByLabel('Status').selectOption('searching');
  await page.getByRole('button', { name: 'Pet', exact: true }).press('Enter');
  expect([await poses(), await page.textContent('output')]).toEqual([
    ['happy', 'progress', 'reading', 'searching'],
    'pet-tap',
  ]);
  expect(page.errors).toEqual([]);
});

const FILES = {
  'Mascot.json': JSON.stringify(catCharacter),
  'slow.json': JSON.stringify(robotCharacter),
  'bad.json': '{}',
};

it('loads a character file with no other pet shown first, and the latest value wins', async () => {
  const { page, button } = await start('<p></p>', { files: FILES });
  const name = () => page.evaluate(() => tag.pet.getFrame().character.name);
  const before = await page.evaluate(() => {
    window.tag = document.createElement('state-pet');
    tag.setAttribute('character', 'slow.json');
    document.querySelector('p').append(tag);
    tag.setAttribute('character', ' Mascot.json');
    tag.status = 'reading';
    return [tag.shadowRoot.querySelectorAll('svg').length, tag.getBoundingClientRect().width];
  });
  expect(before).toEqual([0, 72]);
  await button.waitFor();
  expect([await name(), await page.evaluate(() => tag.character)]).toEqual(['Miso', 'Mascot.json']);
  await page.evaluate(async () => {
    tag.character = 'slow.json';
    tag.character = undefined;
    await fetch('slow.json');
  });
  expect([await name(), page.errors]).toEqual(['Pip', []]);
});

it.each(['missing.json', 'bad.json'])('says why %s did not load, and shows the default pet', async (url) => {
  const { page, shows } = await start('<p></p>', { files: FILES });
  const message = await page.evaluate((character) => {
    document.body.append(Object.assign(document.createElement('state-pet'), { character }));
    return new Promise((heard) => document.addEventListener('pet-error', ({ detail }) => heard(detail.message)));
  }, url);
  expect(message).toContain(`could not load the character at ${url}`);
  await shows('idle');
});

it('takes a variant, and is an avatar by attribute', async () => {
  const { page } = await start('<state-pet placement="Avatar" size="24" avoid="false"></state-pet>');
  const state = await page.evaluate(() => {
    tag.status = { name: 'deploying', extends: 'working' };
    return [tag.pet.getState().variant, tag.view.getOptions().avoid];
  });
  expect([state, await page.getByRole('img').getAttribute('aria-label')]).toEqual([['deploying', false], 'Pip, busy']);
});

it('follows an agent from a second script', async () => {
  const files = {};
  for (const { entry, globalName } of scriptTagBuilds) {
    const [[name, path]] = Object.entries(entry);
    const { outputFiles } = await build({ entryPoints: [path], bundle: true, write: false, globalName });
    files[`${name}.js`] = outputFiles[0].text;
  }
  const html = '<script src="state-pet.js"></script><script src="state-pet-agents.js"></script><state-pet></state-pet>';
  const page = await open({ files: { ...files, 'index.html': html } });
  const during = await page.evaluate(() => {
    const { pet } = document.querySelector('state-pet');
    const run = statepetAgents.followAgent(pet, statepetAgents.aiSdk);
    run.push({ type: 'start' });
    const { base } = pet.getState();
    run.push({ type: 'finish', finishReason: 'stop' });
    run.end();
    return base;
  });
  await expect.poll(() => page.evaluate(() => document.querySelector('state-pet').pet.getState().base)).toBe('idle');
  expect([during, page.errors]).toEqual(['thinking', []]);
});

it('shows the status while a character file hangs, says so, and tries again when the URL is set again', async () => {
  const { page, shows } = await start('<p></p>', { files: FILES });
  await page.route('**/Mascot.json', () => {}, { times: 1 });
  const message = await page.evaluate(() => {
    window.tag = Object.assign(document.createElement('state-pet'), { character: 'Mascot.json', status: 'reading' });
    document.body.append(tag);
    return new Promise((heard) => tag.addEventListener('pet-error', ({ detail }) => heard(detail.message)));
  });
  expect(message).toContain('Mascot.json has not arrived');
  await shows('reading');
  await page.evaluate(() => tag.setAttribute('character', 'Mascot.json'));
  await page.waitForFunction(() => tag.pet.getFrame().character.name === 'Miso');
});
