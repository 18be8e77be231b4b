import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../files/write-whole';
import { builtFolder } from '../../serve/command-line';
import { explainWriteError, PRIVATE_FILE, PRIVATE_FOLDER } from '../home';

const NAME = 'statepet-hook';

const quote = (path: string) => (/^[\w@./+-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

/** An agent that was started from a dock or a menu may have no Node on its PATH, so the usual places follow. */
const shellScript = (node: string) => `#!/bin/sh
# Runs statepet's hook with the first Node that it finds. \`statepet watch\` writes this file anew at each start.
for node in ${quote(node)} "$(command -v node)" /opt/homebrew/bin/node /usr/local/bin/node /usr/bin/node \\
  "$HOME"/.volta/bin/node "$HOME"/.nvm/versions/node/v[2-9]?.*/bin/node "$HOME"/.local/share/fnm/aliases/default/bin/node
do
  [ -x "$node" ] && [ -f "$0.mjs" ] && exec "$node" "$0.mjs"
done
# With no Node the event is lost, and the agent goes on undisturbed.
cat >/dev/null 2>&1
echo '{}'
`;

/** What an agent's settings run. It names neither Node nor the package, since both move. */
export function hookCommandLine(home: string, platform = process.platform): string {
  const launcher = join(home, NAME);
  // PowerShell cannot start a program whose name is in quotes, and Git Bash takes a backslash for an escape.
  return platform === 'win32' ? `node "${launcher.replaceAll('\\', '/')}.mjs"` : quote(launcher);
}

/** Whether a command runs our hook and nothing else, through the launcher or as `statepet hook`. */
export const isOurCommand = (command: unknown): boolean =>
  typeof command === 'string' &&
  !/[;&|\n]/.test(command.replace(/'[^']*'|"[^"]*"|\\./g, '')) &&
  /(^|[\s\\/])statepet(-hook(\.mjs)?['"]?|(@[\w.]+|[\\/]dist[\\/]cli\.js)?['"]? hook)$/.test(command);

export const hasLauncher = (home: string): boolean => existsSync(join(home, `${NAME}.mjs`));

export function writeLauncher(home: string): void {
  const hook = readFileSync(builtFolder('hook.js'));
  try {
    mkdirSync(home, PRIVATE_FOLDER);
    writeWhole(join(home, `${NAME}.mjs`), hook, PRIVATE_FILE);
    writeWhole(join(home, NAME), shellScript(process.execPath), { mode: 0o700 });
  } catch (cause) {
    throw explainWriteError(home, cause);
  }
}
