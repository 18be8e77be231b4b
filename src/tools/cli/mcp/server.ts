import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { version } from '../../../../package.json';
import { check } from '../../../check';
import { pathBounds } from '../../../engine/path';
import { bakeSwing, deleteSwing, putSwing, swingNamed } from '../../../formats/character/swing-generator';
import type { Character } from '../../../ports/character';
import type { SwingSpec } from '../../../ports/swing';
import { answer, imageOf } from './answer';
import { previewPng } from './preview';
import { registerRigTools } from './rig-tools';
import { inspectInput, previewInput, swingInput } from './schema';
import type { Store } from './store';

const INSTRUCTIONS =
  'Rigs one statepet character. To rig a mascot: import its drawing, compare the joints on the grid with the drawing, ' +
  'set pins for those that are wrong, doubtful or missing, and look at the poses. To make ears, tails or antennae swing: ' +
  'inspect its parts, which lie in a box of 100 by 100 with y down, put a swing on some, and look at the picture.';

const PICTURE = 'The picture has a row for each direction, and shows -1, rest and +1 from left to right.';

const picture = (character: Character, id?: string) =>
  previewPng(character, id === undefined ? character.swings : [swingNamed(character, id)]);

const partsOf = ({ parts }: Character) =>
  parts.map(({ id, joint, path, keys }) => ({
    id,
    joint,
    bounds: Object.fromEntries(Object.entries(pathBounds(path)).map(([key, value]) => [key, +value.toFixed(1)])),
    keyed_on: keys?.parameters,
  }));

/** An argument of the other action is a slip, and acting on the rest could destroy what it was meant to keep. */
function checkArguments(action: 'put' | 'delete', bake: boolean | undefined, { id, ...forPut }: { id: string }): void {
  check(action === 'delete' || !bake, 'bake', 'used with the action "delete"', action);
  const extra = action === 'delete' ? Object.keys(forPut) : [];
  if (!extra.length) return;
  const hint = extra.includes('baked') ? ' To keep the swing as key shapes, pass bake: true.' : '';
  throw new Error(`statepet: delete does not take ${extra.join(', ')}. Nothing was changed.${hint}`);
}

/** The SDK turns whatever a tool throws into a refusal that carries its message. */
export function createServer(store: Store, file: string): McpServer {
  const server = new McpServer({ name: 'statepet', version }, { instructions: INSTRUCTIONS });

  server.registerTool(
    'inspect',
    {
      description: "Lists the character's swings, or its parts with their bounds, and gives the file's state.",
      inputSchema: inspectInput,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ scope }) => {
      const { character, state } = store.inspect();
      return answer(
        scope === 'parts' ? { state, parts: partsOf(character) } : { state, swings: character.swings ?? [] },
      );
    },
  );

  server.registerTool(
    'swing',
    {
      description: `put adds a swing, or replaces the whole of the one with that id. delete removes one, or bakes it. Both save the file. ${PICTURE}`,
      inputSchema: swingInput,
      annotations: { destructiveHint: true, openWorldHint: false },
    },
    async ({ action, state: expected, task_id, bake, ...spec }) => {
      const { id } = spec;
      checkArguments(action, bake, spec);
      const { character, state } = store.update(id, expected, (current) =>
        action === 'put' ? putSwing(current, spec as SwingSpec) : (bake ? bakeSwing : deleteSwing)(current, id),
      );
      const swing = character.swings?.find((candidate) => candidate.id === id);
      return swing
        ? answer({ state, task_id, swing }, await picture(character, id))
        : answer({ state, task_id, deleted: id });
    },
  );

  server.registerTool(
    'preview',
    {
      description: `Draws the character as a PNG. ${PICTURE}`,
      inputSchema: previewInput,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async ({ id }) => ({ content: [imageOf(await picture(store.peek(), id))] }),
  );

  registerRigTools(server, store, file);
  return server;
}
