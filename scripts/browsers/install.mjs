import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const findOnPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const FIREFOX_ON_MAC = '/Applications/Firefox.app/Contents/MacOS/firefox';

/** `FIREFOX` overrides the search. */
export function findFirefox() {
  const { FIREFOX } = process.env;
  if (FIREFOX && !existsSync(FIREFOX)) throw new Error(`FIREFOX is set to ${FIREFOX}, which does not exist.`);
  return FIREFOX ?? findOnPath('firefox-esr', 'firefox') ?? (existsSync(FIREFOX_ON_MAC) ? FIREFOX_ON_MAC : undefined);
}

/** The Debian packages that each kind of check needs. */
const PACKAGES = {
  chromium: ['chromium', 'chromium-headless-shell'],
  voice: ['espeak-ng'],
  firefox: ['firefox-esr'],
  webkit: ['webkit2gtk-driver', 'xvfb', 'xauth'],
};

/** How to find the program of a package that does not simply have the package's name. */
const FINDERS = {
  'firefox-esr': findFirefox,
  'webkit2gtk-driver': () => findOnPath('WebKitWebDriver'),
  xvfb: () => findOnPath('xvfb-run'),
};

export const missingFor = (use) =>
  PACKAGES[use].filter((name) => !(FINDERS[name] ? FINDERS[name]() : findOnPath(name)));

export const canInstall = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** Installs Debian packages, where this process may. */
export async function install(packages) {
  if (!packages.length) return;
  if (!canInstall())
    throw new Error(`Install these, or their like: ${packages.join(', ')}. As root on Debian, this script does it.`);
  console.log(`Installing ${packages.join(', ')}…`);
  // Without what they only recommend, the browsers would have no font.
  const command = `apt-get install -y -qq --no-install-recommends fonts-liberation ${packages.join(' ')}`;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = spawn(`apt-get update -qq && ${command}`, { shell: true, env, stdio: ['ignore', 'ignore', 'inherit'] });
  const [status] = await once(apt, 'exit');
  if (status !== 0) throw new Error(`apt-get could not install ${packages.join(', ')}.`);
}
