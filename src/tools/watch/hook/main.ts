// The copy of the hook that lies in the watcher's own folder, where no upgrade and no cleared cache removes it.
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hookCommand } from './command';

await hookCommand([], dirname(fileURLToPath(import.meta.url)));
