import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { defaultCharacter } from 'statepet/characters';
import { beforeEach, expect, it } from 'vitest';
import { by } from '../../../support/playground';

const PHYSICS = readFileSync('test/formats/live2d/fixtures/reflected-chained-60fps.physics3.json', 'utf8');

export function testSwing(visitor) {
  beforeEach(() => visitor.tab('Swing editor'));

  it('keeps each handle of a tilted bend under the pointer', async () => {
    const { page, button, handle, hold, centre, field } = visitor;
    await button(/^Edit earRight/).click();
    await button('hair').click();
    for (const [name, to] of [
      ['tip', by(20, -25)],
      ['cornerEnd', by(12, 10)],
      ['cornerStart', by(8, 10)],
      ['root', by(-20, 25)],
      ['tilt', by(-50, 20)],
      ['tip', by(-150, 45)],
    ]) {
      expect(await hold(name, to), name).toBeLessThan(1);
      await page.mouse.up();
    }
    expect(await field('flip')).toBe('yes');

    // This one runs along a curve, so it is dragged back to a place that it has been.
    const before = await centre('softness');
    await handle('softness').press('Shift+ArrowLeft');
    expect(await field('softness')).toBe('0.35');
    expect(await hold('softness', () => before)).toBeLessThan(1);
    await page.mouse.up();
    expect(await field('softness')).toBe('0.60');
  });

  it('drags a stretch along its axis, snaps the tilt, and pins another edge', async () => {
    const { page, button, hold, field } = visitor;
    await button(/^Edit antenna/).click();
    await page.getByLabel('Vertical').check();
    await button('vertical').click();
    for (const [name, to] of [
      ['tip', by(0, -70)],
      ['cornerEnd', by(10, 0)],
      ['tilt', by(60, 0)],
    ]) {
      expect(await hold(name, to), name).toBeLessThan(1);
      await page.mouse.up();
    }
    await hold('tilt', by(-52, 0));
    await page.mouse.up();
    expect(await field('tilt')).toBe('0°');
    await hold('root', by(10, 10));
    await page.mouse.up();
    await button('Pin the left edge').click();
    expect([await field('offset'), await button('Pin the bottom edge').count()]).toEqual(['0.00, 0.00', 1]);
  });

  it('works by keyboard alone, with an undo inside the edit, and one step once it is applied', async () => {
    const { page, button, handle, field, character } = visitor;
    for (const part of ['footLeft', 'footRight']) await page.getByLabel(part, { exact: true }).press('Space');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.locator('.swing-plus').count()).toBe(2);
    await button('Pin the bottom edge').press('Enter');
    for (const [name, key, changed] of [
      ['tip', 'ArrowRight', 'magnitude'],
      ['softness', 'ArrowLeft', 'softness'],
      ['cornerEnd', 'ArrowRight', 'zoom'],
      ['cornerStart', 'ArrowUp', 'parallel'],
      ['root', 'ArrowUp', 'offset'],
      ['tilt', 'ArrowRight', 'tilt'],
    ]) {
      const before = await field(changed);
      await handle(name).press(key);
      expect(await field(changed), name).not.toBe(before);
    }
    await page.keyboard.press('Control+z');
    expect(await field('tilt')).toBe('0°');
    await page.keyboard.press('Control+y');
    await page.keyboard.press('Enter');
    const saved = await character();
    expect(saved.swings.at(-1)).toMatchObject({ targets: ['footLeft', 'footRight'], fulcrum: 'bottom', tilt: 1 });
    await page.keyboard.press('Control+z');
    expect(await character()).toEqual(defaultCharacter);
    await button('Redo').click();
    expect(await character()).toEqual(saved);
  });

  it('leaves nothing after Esc, even in the middle of a drag', async () => {
    const { page, button, hold, character } = visitor;
    await page.locator('[data-part="earRight"]').dblclick();
    await hold('tip', by(-30, 30));
    await page.mouse.up();
    await hold('root', by(10, 10));
    await page.keyboard.press('Escape');
    await page.mouse.up();
    expect([await button('Redo').isDisabled(), await character()]).toEqual([true, defaultCharacter]);
  });

  it('takes back a drag that is interrupted', async () => {
    const { page, button, handle, hold, field } = visitor;
    await button(/^Edit antenna/).click();
    const before = await field('magnitude');
    await hold('tip', by(-60, 0));
    expect(await field('magnitude')).not.toBe(before);
    await handle('tip').evaluate((element) => element.releasePointerCapture(1));
    await page.mouse.move(5, 5);
    await expect.poll(() => field('magnitude')).toBe(before);
  });

  it('previews, folds, imports a pendulum, bakes and exports', async () => {
    const { page, button, pick, character, download, tab } = visitor;
    await button(/^Edit antenna/).click();
    const picture = () => page.locator('.art').innerHTML();
    const held = await picture();
    await button('Preview').click();
    await expect.poll(picture).not.toBe(held);
    await button('Preview').click();
    await page.locator('summary').click();
    expect(await button('hair').isVisible()).toBe(false);
    await page.locator('summary').click();

    await page.evaluate(axe.source);
    expect(
      await page.evaluate(async () => (await window.axe.run('.workbench')).violations.map(({ id }) => id)),
    ).toEqual([]);

    await pick({ 'model.physics3.json': PHYSICS }, 'Import…');
    await button(/Cord/).click();
    await page.getByLabel('Length 1').fill('13');
    await button('Bake to keys').click();
    expect((await character()).parts.find(({ id }) => id === 'antenna').keys.paths).toHaveLength(9);
    async function antenna() {
      await tab('Export');
      const { PhysicsSettings } = JSON.parse(await download('Download physics3.json'));
      await tab('Swing editor');
      return PhysicsSettings.find(({ Id }) => Id.includes('antenna'));
    }
    expect(await antenna()).toMatchObject({ Id: 'PhysicsSwing_antenna', Vertices: [{}, { Radius: 13 }] });

    await button(/^Edit antenna/).click();
    await button('Restore generated').click();
    await page.keyboard.press('Enter');
    expect((await antenna()).Vertices).toHaveLength(3);
    await button(/^Edit antenna/).click();
    await button('Delete').click();
    expect((await character()).parts).toEqual(defaultCharacter.parts);
  });

  it('gives a group to the direction that it drives, as part of the edit', async () => {
    const { tab, button, click, page, pick, download, character, says } = visitor;
    const antenna = async () => (await character()).swings.find(({ id }) => id === 'antenna');
    await click(/^Edit antenna/);
    await page.getByLabel('Vertical', { exact: true }).check();
    await tab('Export');
    const physics = await download('Download physics3.json');
    const before = await antenna();
    await tab('Swing editor');
    await click(/^Edit antenna/);
    await pick({ 'own.physics3.json': physics });
    await button(/antenna.*(_Y|vertical)/i, page.locator('.notices')).click();
    await says(/now drives antenna/);
    expect((await antenna()).motions.map(({ pendulum }) => !!pendulum)).toEqual([false, true]);
    await click('Cancel');
    expect(await antenna()).toEqual(before);
  });

  it('reports what it used and left of a physics3.json, and names its groups', async () => {
    const { pick, click, says, setting } = visitor;
    const physics = JSON.parse(PHYSICS);
    const [group] = physics.PhysicsSettings;
    const output = (Id, changes) => ({
      ...group.Output[0],
      Type: 'Angle',
      VertexIndex: 1,
      Destination: { Target: 'Parameter', Id },
      ...changes,
    });
    group.Output = [
      output('Front', { Scale: 30 }),
      output('Back'),
      output('Slide', { Type: 'X' }),
      output('Far', { VertexIndex: 9 }),
    ];
    group.Input.push({ ...group.Input[0], Source: { Target: 'Parameter', Id: 'ParamBreath' } });
    physics.Meta.PhysicsDictionary = [{ Id: group.Id, Name: 'Fringe' }];

    await pick({ 'model.physics3.json': JSON.stringify(physics) });
    await says(/Which swing should it drive/);
    await click('earLeft');
    await click('Fringe');
    for (const line of [
      /Used: the output Front, for segment 1\. Its scale of 30 is too large/,
      /Left: the output Back, as no segment/,
      /Left: the output Slide, as Cubism gives 0/,
      /Left: the output Far, as the group has no link 9/,
      /Left: the input ParamBreath/,
      /Left: the other group/,
    ])
      await says(line);
    await click(/^Edit earLeft/);
    expect(await setting('Scale 1').inputValue()).toBe('30');
  });
}
