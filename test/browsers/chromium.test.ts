// The cases that scripts/check-browsers.mjs runs in Firefox and WebKit.
import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser';
import { driverOf, POLICY, runCase } from './run.mjs';

const open = useBrowser("await import('./test/browsers/page.js');");

it('passes the cases that every browser must', { timeout: 240_000 }, async () => {
  const page = await open({ headers: POLICY, hasTouch: true });
  await page.waitForFunction('window.listCases');
  const driver = driverOf(page);
  const names = (await driver.call('listCases')).filter((name) => new RegExp(process.env.CASE ?? '').test(name));
  expect(names).not.toEqual([]);
  for (const name of names) expect.soft(await runCase(driver, name), name).toEqual([]);
});
