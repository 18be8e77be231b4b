import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const findOnPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** Installs Debian packages, where this process may. */
export function install(packages) {
  if (!packages.length) return;
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version'))
    throw new Error(`Install these, or their like: ${packages.join(', ')}. As root on Debian, this script does it.`);
  console.log(`Installing ${packages.join(', ')}…`);
  const command = `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`;
  execSync(`apt-get update -qq && ${command}`, { stdio: 'inherit' });
}
