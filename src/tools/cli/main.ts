#!/usr/bin/env node
interface Command {
  readonly summary: string;
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

const COMMANDS = new Map<string, Command>([
  [
    'import',
    {
      summary: 'Make a character from an SVG, a PSD or a picture',
      run: async (args) => (await import('../import/command')).importCommand(args),
    },
  ],
  [
    'export',
    {
      summary: 'Write a pose as a GIF, an APNG, an SVG or a PNG, or a whole Codex pet',
      run: async (args) => (await import('../export/command')).exportCommand(args),
    },
  ],
  [
    'studio',
    {
      summary: 'Edit a character in the browser',
      run: async (args) => (await import('../studio/command')).studioCommand(args),
    },
  ],
  [
    'watch',
    {
      summary: 'Show a pet for each session of your coding agent',
      run: async (args) => (await import('../watch/command')).watchCommand(args),
    },
  ],
  [
    'hook',
    {
      summary: "Pass one of a coding agent's hook events to the watcher",
      run: async (args) => (await import('../watch/hook/command')).hookCommand(args),
    },
  ],
  [
    'check',
    { summary: 'Check a character or a sprite pack', run: async (args) => (await import('./check')).check(args) },
  ],
  [
    'sheet',
    {
      summary: "Write a contact sheet of a character's poses",
      run: async (args) => (await import('./sheet')).sheet(args),
    },
  ],
  [
    'mcp',
    {
      summary: 'Serve a character file to an agent over stdio',
      run: async (args) => (await import('./mcp')).mcp(args),
    },
  ],
]);

const USAGE = [
  'Usage: statepet <command> [options]\n',
  ...[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(8)}${summary}`),
  '\nEach command takes --help.',
].join('\n');

async function main([name = '', ...args]: string[]): Promise<number> {
  if (['--help', '-h', 'help'].includes(name)) {
    console.log(USAGE);
    return 0;
  }
  const command = COMMANDS.get(name);
  if (command) return command.run(args);
  console.error(name ? `statepet: there is no command ${JSON.stringify(name)}\n\n${USAGE}` : USAGE);
  return 2;
}

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  // A message may quote a file, whose control characters must not reach the terminal.
  const message = (error instanceof Error ? error.message : String(error)).replace(/[^\P{Cc}\n]/gu, '\ufffd');
  console.error(message.startsWith('statepet') ? message : `statepet: ${message}`);
  return 1;
});

export {};
