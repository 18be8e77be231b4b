import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findOnPath } from './browsers/install.mjs';

const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const { CHROMIUM, PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;

/**
 * The path of an installed Chrome or Chromium, if there is one. `CHROMIUM` overrides the search. The headless shell is
 * the same engine without the browser's own windows, and opens a page in a third of the time. `full` passes it over.
 */
export function findBrowser({ full = false } = {}) {
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`CHROMIUM is set to ${CHROMIUM}, which does not exist.`);
  return [
    CHROMIUM,
    !full && findOnPath(...SHELLS),
    findOnPath(...NAMES),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** Starts a headless browser that can reach loopback only. */
export function launchBrowser(args = [], { full = false } = {}) {
  const executablePath = findBrowser({ full });
  if (!executablePath) throw new Error('No Chrome or Chromium was found. Run `npm test`, which installs one.');
  return chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...args],
  });
}
