/**
 * Runs one case of `page.js`, and resolves to its errors. A driver has `call(name, argument)` for the page's functions,
 * and `move`, `down`, `up`, `press`, `touch` and `screenshot` for what only a browser's driver can do.
 */
export function runCase(driver, name) {
  const hang = new Promise((_, reject) => setTimeout(reject, 90_000, new Error(`The page hung in: ${name}`)).unref());
  return Promise.race([serve(driver, name), hang]);
}

async function serve(driver, name) {
  let message = await driver.call('begin', name);
  let pressed = false;
  while (message.action) {
    if (message.action === 'down' || message.action === 'up') pressed = message.action === 'down';
    message = await driver.call('resume', (await driver[message.action](...message.args)) ?? null);
  }
  // A case that failed in mid-drag must not spoil the next.
  if (pressed) await driver.up();
  return message.errors;
}

/** A driver for a page of Playwright or Puppeteer. */
export const driverOf = (page) => ({
  call: (name, argument) => page.evaluate(([key, value]) => window[key](value), [name, argument]),
  move: (x, y) => page.mouse.move(x, y),
  down: () => page.mouse.down(),
  up: () => page.mouse.up(),
  async press(...keys) {
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
  },
  touch: (x, y) => page.touchscreen.tap(x, y).then(() => true),
  screenshot: async () => Buffer.from(await page.screenshot()).toString('base64'),
});

export const POLICY = { 'content-security-policy': "default-src 'self'; media-src blob:" };
