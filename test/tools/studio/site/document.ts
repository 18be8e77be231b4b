import axe from 'axe-core';
import { catCharacter, defaultCharacter } from 'statepet/characters';
import { expect, it } from 'vitest';

export function testDocument(visitor) {
  const isDark = (selector) =>
    visitor.page
      .locator(selector)
      .first()
      .evaluate((element) => +getComputedStyle(element).backgroundColor.match(/\d+/)[0] < 80);

  it('keeps the look, place, theme, tempo and swings over a reload, until Reset', async () => {
    const { page, tab, click, setting, stage, pet, character, button } = visitor;
    const home = (await pet.boundingBox()).x;
    await tab('Looks');
    await click(catCharacter.name);
    await click('mint');
    await stage('Drawn as').selectOption('pixel');
    await click('Dark page');
    await tab('Motion');
    await setting('Tempo').fill('150');
    await tab('Swing editor');
    await click(/^Edit tail/);
    await setting('Length').fill('21');
    await pet.press('ArrowLeft');
    await expect
      .poll(async () => [(await pet.boundingBox()).x < home, await visitor.field('body')])
      .toEqual([true, 'grounded']);
    const [place, edited] = [(await pet.boundingBox()).x, await character()];

    await page.reload();
    await pet.locator('canvas').waitFor();
    expect((await pet.boundingBox()).x).toBeCloseTo(place, 0);
    expect(await character()).toEqual(edited);
    expect(edited).toMatchObject({ name: catCharacter.name, palette: { accent: '#56d0a5' } });
    expect(edited.swings.find(({ id }) => id === 'tail').motions[0].physics.length).toBe(21);
    expect([await isDark('html'), await isDark('.card'), await isDark('select')]).toEqual([true, true, true]);
    await tab('Motion');
    expect(await setting('Tempo').inputValue()).toBe('150');

    await click('Reset');
    expect([await character(), await setting('Tempo').inputValue(), await isDark('html')]).toEqual([
      defaultCharacter,
      '120',
      false,
    ]);
    await expect.poll(async () => (await pet.boundingBox()).x).toBe(home);
    await button('Undo').click();
    expect(await character()).toEqual(edited);
  });

  it('keeps the status, mood and protocol over a reload, and says when a status hides the chat', async () => {
    const { page, stage, click, says, shows } = visitor;
    const choices = { Status: 'reading', Mood: 'sad', 'Protocol of the next answer': 'anthropic' };
    for (const [label, value] of Object.entries(choices)) await stage(label).selectOption(value);
    await page.reload();
    await shows('reading');
    for (const [label, value] of Object.entries(choices)) expect(await stage(label).inputValue()).toBe(value);
    await click('Say hello');
    await says(/You left the status “reading” on/);
    await click('Clear it');
    expect(await stage('Status').inputValue()).toBe('idle');
    await page.reload();
  });

  it('has no axe finding at desktop width, in the light', async () => {
    const { page } = visitor;
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual([]);
  });

  it('changes nothing by opening a tab', async () => {
    const { page, tab, click, stage, pet, character } = visitor;
    await tab('Looks');
    await click(catCharacter.name);
    await stage('Drawn as').selectOption('canvas');
    await stage('Status').selectOption('reading');
    const drawing = await pet.locator('canvas').elementHandle();
    for (const name of await page.getByRole('navigation').getByRole('link').allTextContents()) await tab(name);
    expect([await drawing.evaluate((canvas) => canvas.isConnected), await pet.getAttribute('data-pose')]).toEqual([
      true,
      'reading',
    ]);
    expect(await character()).toEqual(catCharacter);
    await page.keyboard.press('Control+z');
    await expect.poll(() => stage('Drawn as').inputValue()).toBe('svg');
  });

  it("has one history for all tabs, in which a slider's whole travel is one step", async () => {
    const { page, tab, setting, click } = visitor;
    await setting('Name').fill('Dot');
    await tab('Motion');
    const { x, y, width } = await setting('Tempo').boundingBox();
    await page.mouse.move(x + width / 2, y + 12);
    await page.mouse.down();
    await page.mouse.move(x + width, y + 12, { steps: 4 });
    await page.mouse.up();
    const now = async () => [await setting('Tempo').inputValue(), (await visitor.character()).name];
    expect(await now()).toEqual(['180', 'Dot']);
    await click('Undo');
    expect(await now()).toEqual(['120', 'Dot']);
    await click('Undo');
    expect(await now()).toEqual(['120', 'Pip']);
    await page.keyboard.press('Control+Shift+z');
    expect(await now()).toEqual(['120', 'Dot']);
  });
}
