import { defineCharacter } from 'statepet';
import { defaultCharacter } from 'statepet/characters';
import { expect, it } from 'vitest';
import { by } from '../../../support/playground';

/** No layer has a name, and its two eyes are unlike, so the importer guesses nothing. */
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <rect x="75" y="55" width="24" height="8" fill="#f80"/>
  <circle cx="45" cy="60" r="35" fill="#4ad"/>
  <rect x="28" y="42" width="14" height="5" fill="#112"/>
  <circle cx="58" cy="52" r="7" fill="#fff"/>
  <script>alert(1)</script>
</svg>`;

export function testRig(visitor) {
  it('shows a dropped drawing at once, and rigs it by pointing', async () => {
    const { page, says, setting, hold, character, pet, click } = visitor;
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], 'blob.svg'));
      return data;
    }, DRAWING);
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
    await says(/Imported blob\.svg.*script/is);
    await click('Dismiss');
    expect(await pet.innerHTML()).toMatch(/#4ad|#44aadd/);

    const shapes = page.locator('[data-part]');
    const { x, y, width, height } = await shapes.nth(0).boundingBox();
    await page.mouse.click(x + width * 0.8, y + height / 2);
    await setting('Role').selectOption('armRight');
    await setting('Colour').fill('#ff0000');
    const joined = (await character()).joints.find(({ role }) => role === 'armRight');
    expect(await hold(`pivot:${joined.id}`, by(-20, 10))).toBeLessThan(1);
    await page.mouse.up();
    await shapes.nth(3).click();
    await setting('In the face').selectOption('eyeRight');

    const { joints, parts, palette, face } = defineCharacter(await character());
    expect(joints.find(({ id }) => id === parts[0].joint)).toMatchObject({ role: 'armRight' });
    expect(joints.find(({ id }) => id === joined.id).pivot.x).toBeLessThan(joined.pivot.x - 2);
    expect([palette[parts[0].fill], parts[3].feature, face.own]).toEqual(['#ff0000', 'eyeRight', true]);
  });

  it('sets, adds and removes pins, which a second drop of the drawing and a reload keep', async () => {
    const { page, pick, says, setting, hold, character, click, centre } = visitor;
    const pins = async () => (await character()).imported.options.pins ?? {};
    const pinsSoon = () => expect.poll(pins, { timeout: 60_000, interval: 500 });
    await pick({ 'blob.svg': DRAWING });
    await says(/Imported blob\.svg/);
    expect(await page.locator('.notices').textContent()).not.toMatch(/--[a-z]/);
    // The message goes when the edit begins, and nothing may move with it.
    const before = await centre('pin:head:tip');
    await click('Dismiss');
    expect(await centre('pin:head:tip')).toEqual(before);
    expect(await hold('pin:head:tip', by(-12, 8))).toBeLessThan(1);
    await page.mouse.up();
    await pinsSoon().toHaveProperty('head');

    await page.reload();
    await setting('Add a pin').selectOption('tail');
    await click('Confirm tail');
    await pinsSoon().toHaveProperty('tail.tip');
    expect((await character()).joints.map(({ role }) => role)).toContain('tail');
    await setting('Name').fill('Bo');
    await setting('Name').press('Enter');
    await page.getByLabel("Draw statepet's face on it").check();
    const rigged = await character();
    await pick({ 'blob.svg': DRAWING });
    await says(/Imported blob\.svg.*Kept the pin head/s);
    expect([await character(), rigged.version]).toEqual([rigged, 3]);
    await click('Remove tail');
    await click('Import it anyway');
    await pinsSoon().toHaveProperty('tail', null);
  }, 240_000);

  it('says which guesses are doubtful, and asks for a drawing that it does not have', async () => {
    const { pick, card } = visitor;
    const bones = [{ id: 'tail', root: { x: 30, y: 70 }, tip: { x: 5, y: 80 }, doubtful: true }];
    const box = { x: 0, y: 0, width: 100, height: 100 };
    const imported = { drawing: 'far.svg', hash: '0', box, bones, options: {}, made: {} };
    await pick({ 'far.json': JSON.stringify({ ...defaultCharacter, version: 3, imported }) });
    await expect.poll(() => card('Rig').textContent()).toMatch(/tail\?.*Doubtful: tail\..*Choose far\.svg/s);
  });

  it('keeps a pivot on the artboard', async () => {
    const { page, hold, character } = visitor;
    await hold('pivot:earLeft', () => ({ x: 2, y: 2 }));
    await page.mouse.up();
    expect((await character()).joints.find(({ id }) => id === 'earLeft').pivot).toEqual({ x: -12, y: -15 });
  });

  it('colours one part without the others that had its colour, and refuses a bad name', async () => {
    const { setting, character, says } = visitor;
    await setting('earLeft').check();
    await setting('Colour').fill('#00ff00');
    await setting('Name').fill('<b>');
    await setting('Name').press('Enter');
    await says(/name must be/);
    await visitor.click('Dismiss');
    const { parts, palette, name } = await character();
    const colorOf = (id) => palette[parts.find((part) => part.id === id).fill];
    expect([colorOf('earLeft'), colorOf('earRight'), name]).toEqual([
      '#00ff00',
      defaultCharacter.palette.accent,
      'Pip',
    ]);
  });

  it('makes a pose, which the live pet shows and the character keeps', async () => {
    const { page, tab, click, setting, hold, character, field, shows } = visitor;
    await tab('Pose maker');
    await click('New pose');
    await setting('Name').fill('paying');
    await setting('Name').press('Enter');
    await setting('Extends').selectOption('sending');
    await setting('Eyes').selectOption('star');
    await setting('Effect').selectOption('none');
    await hold('turn:earLeft', by(-40, -70));
    await page.mouse.up();
    for (const prop of (await setting('Prop').locator('option').allTextContents()).slice(2)) {
      await setting('Prop').selectOption(prop);
      expect(await setting('Prop').inputValue()).toBe(prop);
    }
    await shows('sending');
    expect(await field('variant')).toBe('paying');
    const [pose] = defineCharacter(await character()).poses;
    expect(pose).toMatchObject({ name: 'paying', extends: 'sending', eyes: 'star', effect: null });
    expect([pose.clip.earLeft > 20, pose.props.length > 0]).toEqual([true, true]);
    await setting('Name').fill('buying');
    await setting('Name').press('Enter');
    await click('Undo');
    await expect.poll(() => field('variant')).toBe('paying');
  });
}
