#!/usr/bin/env node
interface Command {
  readonly summary: string;
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

const COMMANDS = new Map<string, Command>([
  ['check', { summary: 'Check a sprite pack', run: async (args) => (await import('./check')).check(args) }],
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
  ...[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(7)}${summary}`),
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
