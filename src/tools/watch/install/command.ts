import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { structuredPatch } from 'diff';
import { revisionOf, writeWhole } from '../../files/write-whole';
import { homeFolder } from '../home';
import type { Agent } from './agents';
import { hookCommandLine, writeLauncher } from './launcher';
import { withHooks, withoutHooks } from './settings';

const NO_SETTINGS = '{}\n';

const nextSteps = ({ name, note }: Agent) =>
  [`Start ${name} again, and run: npx statepet watch`, ...(note ? [note] : [])].join('\n');

export function printSetup(agent: Agent): void {
  writeLauncher(homeFolder());
  console.log(
    `Add these hooks to ${agent.file()}, or to a project's own settings. Keep what the file holds already.\n`,
  );
  console.log(withHooks(NO_SETTINGS, agent, hookCommandLine(homeFolder())));
  console.log(nextSteps(agent));
}

/** Only the lines that change are shown, since the others may hold keys. */
function describeChange(before: string, after: string): string {
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 0 });
  const lines = hunks.flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines]);
  return lines.map((line) => line.trimEnd().replace(/[^\P{Cc}\t]/gu, '\ufffd')).join('\n');
}

async function isConfirmed(): Promise<boolean> {
  process.stdout.write('Make this change? [y/N] ');
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(value.trim());
}

/** Adds our hooks to an agent's settings, or removes them. Resolves to the exit code. */
export async function changeSettings(
  agent: Agent,
  { install, yes }: { install: boolean; yes: boolean },
): Promise<number> {
  const [file, home] = [agent.file(), homeFolder()];
  function orExplain<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (cause) {
      throw new Error(`statepet: ${file} was left as it is: ${(cause as Error).message}`, { cause });
    }
  }

  const bytes = orExplain(() => (existsSync(file) ? readFileSync(file) : undefined));
  const text = orExplain(() => new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes));
  const before = text.trim() ? text : NO_SETTINGS;
  const after = orExplain(() => (install ? withHooks(before, agent, hookCommandLine(home)) : withoutHooks(before)));
  if (after === before) {
    if (install) writeLauncher(home);
    console.log(`${file} ${install ? 'has the hooks already' : 'has no hooks of statepet'}.`);
    return 0;
  }

  console.log(`${file}\n${describeChange(text, after)}\n`);
  if (!yes && !(await isConfirmed())) {
    console.error('\nNothing was changed. Answer y, or pass --yes.');
    return 1;
  }
  if (install) writeLauncher(home);
  writeWhole(file, after, { expected: bytes ? revisionOf(bytes) : null });
  console.log(install ? `The hooks are added. ${nextSteps(agent)}` : 'The hooks are removed.');
  return 0;
}
