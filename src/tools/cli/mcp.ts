import { parseArgs } from 'node:util';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createServer } from './mcp/server';
import { openStore } from './mcp/store';

const HELP = `Usage: statepet mcp FILE

Serves a character file to an agent over stdio, with the Model Context Protocol.
Tools: import, grid, pins and poses rig a drawing; inspect, swing and preview edit its swings.
Only FILE is ever changed.
A FILE that does not exist starts as the default character, and is made at the first edit.`;

export async function mcp(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [file] = positionals;
  if (!file || positionals.length > 1)
    throw new Error('statepet: mcp takes one character file, as in: statepet mcp pet.json');

  const server = createServer(openStore(file), file);
  const ended = new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  await server.connect(new StdioServerTransport());
  await ended;
  return 0;
}
