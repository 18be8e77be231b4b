import puppeteer from 'puppeteer-core';
import { driverOf } from '../../test/browsers/run.mjs';
import { findFirefox } from './install.mjs';

export async function open(port) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 180_000,
    defaultViewport: { width: 800, height: 600 },
    // Whatever Firefox would ask of another host goes to our server as its proxy, and ends there.
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
    },
  });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${port}/`, { timeout: 120_000 });
    return { ...driverOf(page), version: await browser.version(), close: () => browser.close() };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
