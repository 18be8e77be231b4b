import { resolve } from 'node:path';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { checkOneOf, mapValues } from '../../../check';
import { posePreview } from '../../../engine/preview';
import type { Character } from '../../../ports/character';
import { PROGRESS, posesOf } from '../../export/request';
import { documentOf } from '../../import/easel';
import { refuse } from '../../import/limits';
import { nameFromFile, systemFonts } from '../../import/local-files';
import { readDrawings } from '../../import/moods/local-drawings';
import type { ImportCharacterOptions, Pins } from '../../import/options';
import { hashOfBytes, optionsOf } from '../../import/record';
import { importOver } from '../../import/revise';
import { MAP_SIDE, skeletonMap } from '../../import/sheet-maps';
import { loadSvgPainter } from '../../pictures/resvg';
import { findDrawing } from '../find-drawing';
import { framesToPng } from '../png';
import { answer } from './answer';
import { gridInput, importInput, pinsInput, posesInput } from './rig-schema';
import type { Store } from './store';

type Drawing = { name: string; bytes: Uint8Array };
type ImportRecord = NonNullable<Character['imported']>;

const GRID =
  'The picture shows the drawing under a grid that is numbered in percent, as pins are, with each joint from its root (a dot) to its tip. A red one with a ? is doubtful.';
const GRID_PX = 900;
const USUAL_POSES = ['idle', 'thinking', 'working', 'waiting', 'alerting', 'happy', 'celebrate', 'sleeping'];
const COLUMNS = 4;
const CELL_PX = 240;
const WRITES = { destructiveHint: true, openWorldHint: false };
const READS = { readOnlyHint: true, openWorldHint: false };

const recordOf = ({ imported, name }: Character): ImportRecord =>
  imported ?? refuse(`${name} was not imported from a drawing, so it has no pins. Call import first`);

async function gridPng(character: Character): Promise<Uint8Array> {
  const map = skeletonMap(
    { character, report: recordOf(character) },
    'Pins: [x, y] in percent, from the dot to the tip',
  );
  const svg = documentOf(map, { x: 0, y: 0, width: MAP_SIDE, height: MAP_SIDE });
  return (await loadSvgPainter()).png(svg, { width: GRID_PX, fonts: systemFonts(), background: '#fff' });
}

/** The joints, in the form that the pins tool takes. */
const jointsOf = (character: Character) =>
  recordOf(character).bones.map(({ id, root, tip, doubtful }) => ({
    role: id,
    root: [root.x, root.y],
    tip: [tip.x, tip.y],
    doubtful,
    pinned: !!optionsOf(character).pins?.[id],
  }));

/** The importer names the command's flags, and a client has these fields instead. */
const inToolWords = (line: string): string =>
  line
    .replace(/--pin \S+?(?=[,.]? )/g, 'the pins tool')
    .replace(/--as \S+?(?=[,.]?( |$))/g, 'the field as')
    .replace(/--no-(\w+)/g, '$1: false')
    .replace(/--keep-background/g, 'remove_background: false')
    .replace(/--(remove-background|rigid|mirror)/g, (_, flag) => `${flag.replace('-', '_')}: true`)
    .replace(/--(face|facing) (\w+)/g, '$1: "$2"')
    .replace(/, or pass its font with --font/, '');

/** The tools with which an agent rigs a mascot: import it, look at the grid, set pins, look at the poses. */
export function registerRigTools(server: McpServer, store: Store, file: string): void {
  let lastDrawing: Drawing | undefined;

  /** `choose` gets the file's character, if there is a file, and says what to import over what. */
  async function reimport(
    { state: expected, force }: { state?: string; force?: boolean },
    choose: (held?: Character) => [old: Character | undefined, Drawing, ImportCharacterOptions],
  ) {
    const { character, state, report, kept, lost } = await store.replace(expected, async (held) => {
      const [old, drawing, options] = choose(held);
      const revised = await importOver(old, drawing, { ...options, fonts: systemFonts() });
      if (revised.lost.length && !force)
        refuse(`nothing was written, as this would lose ${revised.lost.join(' And ')} Pass force: true to accept that`);
      lastDrawing = drawing;
      return revised;
    });
    const [found, warnings] = [report.found.map(inToolWords), report.warnings.map(inToolWords)];
    const layers = report.layers.map(({ id, role }) => ({ id, role }));
    const drawings = report.drawings?.map(({ file, poses }) => ({ file, poses }));
    return answer(
      { state, joints: jointsOf(character), found, warnings, kept, lost, layers, drawings },
      await gridPng(character),
    );
  }

  server.registerTool(
    'import',
    {
      description: `Makes the character from a drawing, and saves the file. A revised drawing keeps its pins, poses, swings and colours. ${GRID}`,
      inputSchema: importInput,
      annotations: WRITES,
    },
    ({ drawing: path, state, force, fresh, remove_background, ...options }) =>
      reimport({ state, force }, (held) => {
        const drawing = readDrawings([resolve(path)]);
        const isSource =
          held?.imported?.drawing === drawing.name || held?.imported?.hash === hashOfBytes(drawing.bytes);
        if (held && !force && (fresh || !isSource))
          refuse(
            `${file} holds ${held.name}, and nothing was written. Pass force: true to import over it, with fresh: true to keep nothing of it`,
          );
        const old = fresh ? undefined : held;
        const name = options.name ?? old?.name ?? nameFromFile(path);
        return [old, drawing, { ...options, name, removeBackground: remove_background } as ImportCharacterOptions];
      }),
  );

  server.registerTool(
    'grid',
    { description: `Lists the joints of an imported character. ${GRID}`, inputSchema: gridInput, annotations: READS },
    async () => {
      const { character, state } = store.inspect();
      return answer({ state, joints: jointsOf(character) }, await gridPng(character));
    },
  );

  server.registerTool(
    'pins',
    {
      description: `Sets or removes joints, imports the drawing again and saves the file. Pins that are left out stay. ${GRID}`,
      inputSchema: pinsInput,
      annotations: WRITES,
    },
    ({ pins: given, ...rest }) =>
      reimport(rest, (held) => {
        const character = held ?? refuse(`${file} does not exist. Call import first`);
        const { drawing: name, hash } = recordOf(character);
        const drawing =
          (lastDrawing && hashOfBytes(lastDrawing.bytes) === hash ? lastDrawing : findDrawing(file, character)) ??
          refuse(
            `the drawing ${name} has changed, or is not beside ${file}. Call import with its path, and then this again`,
          );
        const point = ([x, y]: number[]) => ({ x, y });
        const pins = mapValues(given, (pin) =>
          pin === 'guess' ? undefined : pin === 'none' ? null : { root: point(pin.root), tip: point(pin.tip) },
        ) as Pins;
        const bends = !character.skin && Object.keys(pins).some((id) => id !== 'eyes' && pins[id]);
        return [character, drawing, { pins, ...(bends && { rigid: false }) }];
      }),
  );

  server.registerTool(
    'poses',
    {
      description: `Draws stills of the character's poses as a PNG, in rows of ${COLUMNS}. Look for a limb that is torn, or that does not move.`,
      inputSchema: posesInput,
      annotations: READS,
    },
    async ({ poses: names = USUAL_POSES }) => {
      const character = store.peek();
      const known = posesOf(character);
      for (const name of names) checkOneOf('each of poses', name, [...known.keys()]);
      const rows = Array.from({ length: Math.ceil(names.length / COLUMNS) }, (_, row) =>
        names.slice(row * COLUMNS, (row + 1) * COLUMNS),
      );
      const frameOf = (name: string) => posePreview(known.get(name) ?? 'idle', { character, progress: PROGRESS });
      return answer(
        { rows },
        await framesToPng(
          rows.map((row) => row.map(frameOf)),
          CELL_PX,
        ),
      );
    },
  );
}
