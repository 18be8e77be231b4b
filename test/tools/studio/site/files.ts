import { zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { defaultCharacter } from 'statepet/characters';
import { expect, it } from 'vitest';

/** An Aseprite export of one frame. */
function sheet(name, folder = '') {
  const image = new PNG({ width: 8, height: 8 });
  image.data.fill(200);
  const frames = [{ filename: `${name} 0.aseprite`, frame: { x: 0, y: 0, w: 8, h: 8 }, duration: 100 }];
  const meta = { image: `${name}.png`, size: { w: 8, h: 8 }, frameTags: [{ name: 'idle', from: 0, to: 0 }] };
  return {
    [`${folder}${name}.json`]: Buffer.from(JSON.stringify({ frames, meta })),
    [`${folder}${name}.png`]: PNG.sync.write(image),
  };
}

export function testFiles(visitor) {
  it('takes a drawing for each mood, and gives a pose to the one that is pointed at', async () => {
    const { pick, says, tab, card, click, character } = visitor;
    const blob = (color) =>
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><rect width="80" height="90" rx="30" fill="#fa6"/><rect x="30" y="30" width="20" height="9" fill="${color}"/></svg>`;
    const drawingOf = async (pose) => (await character()).poses.find(({ name }) => name === pose)?.drawing;
    await pick({ 'bo.svg': blob('red'), 'bo-think.svg': blob('blue'), 'bo-x.svg': blob('green') });
    await says(/Could not place bo-x.svg/);
    expect(await drawingOf('thinking')).toBe('bo-think');
    await tab('Poses');
    await card('Drawings').getByText('bo-x.svg').click();
    await click('thinking', card('Drawings'));
    await click('sad', card('Drawings'));
    await expect.poll(() => drawingOf('sad')).toBe('bo-x');
    expect(await drawingOf('thinking')).toBe('bo-x');
  });

  it('takes a folder of bitmap moods, whatever else lies in it', async () => {
    const { pick, says, character } = visitor;
    const blob = (red) => {
      const image = new PNG({ width: 24, height: 24 });
      image.data.set(image.data.map((_, at) => (at % 96 < 64 ? [red, 90, 40, 255][at % 4] : 0)));
      return PNG.sync.write(image);
    };
    const drawings = { 'bo/bo.png': blob(250), 'bo/bo-sad.png': blob(200), 'bo/2x/bo.png': blob(250) };
    await pick({ ...drawings, 'bo/bo.json': JSON.stringify(defaultCharacter), 'bo/notes.txt': 'Final' });
    await says(/Imported bo/);
    expect((await character()).imported.files.map(({ file }) => file)).toEqual(['bo.png', 'bo-sad.png']);
  });

  it('keeps the unknown keys of a character, says why another cannot be opened, and then forgets that', async () => {
    const { pick, says, setting, download } = visitor;
    const text = JSON.stringify(defaultCharacter, null, '\t').replace('{', '{\n\t"id": 12345678901234567890,');
    await pick({ 'mine.json': text });
    await says(/Opened Pip/);
    await pick({ 'bad.json': JSON.stringify({ ...defaultCharacter, parts: '<b>' }) });
    await says(/character.parts must be an array; got "<b>"/);
    await setting('accent').fill('#123456');
    await says(/^$/);
    expect(`${await download('Download')}`).toBe(text.replace(defaultCharacter.palette.accent, '#123456'));
  });

  it('joins a manifest and an image from two picks in either order, and keeps the pack over a reload', async () => {
    const { page, pick, says, stage, tab, button } = visitor;
    const [manifest, image] = Object.entries(sheet('moth'));
    await pick(Object.fromEntries([manifest]));
    await says(/Now choose its image/);
    await pick(Object.fromEntries([image]));
    await says(/Loaded moth/i);
    const other = sheet('newt');
    await pick({ 'newt.png': other['newt.png'] });
    await says(/Imported newt/);
    await pick({ 'newt.json': other['newt.json'] });
    await says(/Loaded newt/i);
    expect(await visitor.character()).toEqual(defaultCharacter);
    await tab('Sprites');
    await page.reload();
    expect([await button(/^newt/i).getAttribute('aria-pressed'), await stage('Drawn as').inputValue()]).toEqual([
      'true',
      'sprite',
    ]);
  });

  it('loads a zip, asks which of several pets, and says how to export an .aseprite file', async () => {
    const { pick, says, click } = visitor;
    await pick({ 'one.zip': zipSync(sheet('moth')) });
    await says(/Loaded moth/i);
    await pick({ 'two.zip': zipSync({ ...sheet('moth', 'pets/moth/'), ...sheet('newt', 'pets/newt/') }) });
    await says(/several pets/);
    await click(/newt/);
    await says(/Loaded newt/i);
    await pick({ 'newt.aseprite': 'binary' });
    await says(/Export Sprite Sheet/i);
  });

  it('does not join halves across a Reset, and names a file that it does not know', async () => {
    const { pick, says, click } = visitor;
    const files = sheet('moth');
    await pick({ 'moth.json': files['moth.json'] });
    await says(/half of a sprite pack/);
    await click('Reset');
    await pick({ 'moth.png': files['moth.png'] });
    await says(/Imported moth/);
    for (const name of ['package.json', 'notes.txt']) {
      await pick({ [name]: '{"name":"app"}' });
      await says(`${name} is not a drawing`);
    }
    await pick({ 'binary.json': '\x01\x02' });
    await says(/^binary.json is not JSON, or is cut short[ \w()]*Dismiss$/);
  });

  it('goes on with an export behind another tab', async () => {
    const { page, tab, click, setting } = visitor;
    await tab('Export');
    await setting('Format').selectOption('gif');
    await setting('Pixels').fill('64');
    const download = page.waitForEvent('download', { timeout: 60_000 });
    await click('Download the picture');
    await tab('Poses');
    expect((await download).suggestedFilename()).toBe('pip-thinking.gif');
  });

  it('exports a picture', async () => {
    const { tab, setting, download } = visitor;
    await tab('Export');
    await setting('Format').selectOption('png');
    await setting('Pixels').fill('64');
    const { width, data } = PNG.sync.read(await download('Download the picture'));
    expect([width, data[3], data[4 * (40 * 64 + 32) + 3]]).toEqual([64, 0, 255]);
  });
}
