import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const findOnPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** The Debian packages that each kind of check needs, and the programs by which we know that it has them. */
const PACKAGES = {
  chromium: { chromium: ['chromium'], 'chromium-headless-shell': ['chromium-headless-shell'] },
  voice: { 'espeak-ng': ['espeak-ng'] },
  firefox: { 'firefox-esr': ['firefox-esr', 'firefox'] },
  webkit: { 'webkit2gtk-driver': ['WebKitWebDriver'], xvfb: ['xvfb-run'], xauth: ['xauth'] },
};

export const missingFor = (use) => Object.keys(PACKAGES[use]).filter((name) => !findOnPath(...PACKAGES[use][name]));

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
