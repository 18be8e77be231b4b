import axe from 'axe-core';
import { afterAll, beforeAll, expect, it } from 'vitest';

/** Opens each tab, and gives what axe finds there and whether it is too wide. */
async function auditTabs({ page, tab }, after) {
  await page.evaluate(axe.source);
  const findings = [];
  for (const name of await page.getByRole('navigation').getByRole('link').allTextContents()) {
    await tab(name);
    // The drawings are hidden from assistive technology, and are most of the page's nodes.
    const { violations } = await page.evaluate(
      (options) => window.axe.run({ exclude: ['.gallery > :nth-child(n+3)'] }, options),
      { resultTypes: ['violations'] },
    );
    findings.push(...violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`));
    const isTooWide = await page
      .locator('.page, .section:not([hidden])')
      .evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth));
    if (isTooWide) findings.push(`${name}: too wide`);
    await after(name);
  }
  return findings;
}

export function testPhone(site) {
  let visitor;
  beforeAll(async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: 'dark' };
    visitor = await site.visit({ ...phone, address: '#motion', before: (page) => page.clock.install() });
  });
  afterAll(() => visitor.page.close());

  it('stays awake while it is tuned, unless it may doze', async () => {
    const { page, pet, setting, tab, shows } = visitor;
    await setting('Tempo').fill('100');
    await page.clock.fastForward(60_000);
    expect(await pet.getAttribute('data-pose')).toBe('idle');
    await tab('Poses');
    await setting('Let it doze after 20 s').check();
    await page.clock.fastForward(60_000);
    await shows('sleeping');
    await setting('Let it doze after 20 s').uncheck();
  });

  it('has the pet in view at the end of every tab, with no axe finding in the dark', async () => {
    const { page, pet, errors } = visitor;
    async function after(name) {
      await page.locator('.section:not([hidden]) > :last-child').evaluate((last) => last.scrollIntoView(false));
      const isSeen = await pet.evaluate((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return (
          y >= 0 &&
          y + height <= innerHeight &&
          !!document.elementFromPoint(x + width / 2, y + height / 2).closest('[data-statepet]')
        );
      });
      expect(isSeen, name).toBe(true);
    }
    expect([await auditTabs(visitor, after), errors]).toEqual([[], []]);
  });

  it.each([
    [375, 553],
    [844, 390],
  ])('has room for a question and its buttons at %d × %d', async (width, height) => {
    const { page, click, button } = await site.visit({ viewport: { width, height } });
    await page.getByLabel('Message', { exact: true }).fill('Delete my drafts');
    await click('Send');
    const [allow, log] = [await button('Allow').boundingBox(), await page.getByRole('log').boundingBox()];
    expect([log.height >= 100, allow.y >= log.y, allow.y + allow.height <= log.y + log.height]).toEqual([
      true,
      true,
      true,
    ]);
    await click('Deny');
    await page.close();
  });

  it('drags a swing handle by touch, and does not scroll', async () => {
    const { page, tab, click, handle, centre } = visitor;
    await tab('Swing editor');
    await click(/^Edit earRight/);
    await handle('root').scrollIntoViewIfNeeded();
    const scrolled = () => page.locator('.section:not([hidden])').evaluate((section) => section.scrollTop);
    const [from, before] = [await centre('root'), await scrolled()];
    const session = await page.context().newCDPSession(page);
    for (const [type, dy] of [['touchStart', 0], ['touchMove', -12], ['touchMove', -24], ['touchEnd']])
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: dy === undefined ? [] : [{ x: from.x, y: from.y + dy }],
      });
    expect(await visitor.field('offset')).not.toBe('0.00, -0.30');
    expect(await scrolled()).toBe(before);
  });
}
