import {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { build } from 'esbuild';
import { PNG } from 'pngjs';
import { defaultCharacter } from 'statepet/characters';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { embedWasm } from '../../../scripts/builds/embed-wasm.mjs';
import { mcp } from '../../../src/tools/cli/mcp';
import { BODY, svg } from '../import/support';

const { swings: _, ...BARE } = defaultCharacter;
const PUT = { action: 'put', id: 'bob', targets: ['antenna', 'bulb'], kind: 'lateral', fulcrum: 'bottom' };
let folder;

/** The data and the picture of an answer. Codex would drop the picture if there were `structuredContent` too. */
function pictured({ content, structuredContent, isError }) {
  expect([isError && content[0].text, structuredContent]).toEqual([undefined, undefined]);
  return { ...JSON.parse(content[0].text), png: PNG.sync.read(Buffer.from(content[1].data, 'base64')) };
}

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'statepet-mcp-'));
  await build({
    stdin: {
      contents: "import { mcp } from './src/tools/cli/mcp'; mcp(process.argv.slice(2));",
      resolveDir: process.cwd(),
    },
    bundle: true,
    plugins: [embedWasm],
    platform: 'node',
    mainFields: ['module', 'main'],
    outfile: join(folder, 'bin.cjs'),
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

async function serve(text = JSON.stringify(BARE), prepare = (file) => file) {
  const home = mkdtempSync(join(folder, 'case-'));
  const file = join(home, 'pet.json');
  writeFileSync(file, text);
  const client = new Client({ name: 'test', version: '0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [join(folder, 'bin.cjs'), prepare(file)] }),
  );
  onTestFinished(() => client.close());
  const call = (name, input = {}) => client.callTool({ name, arguments: input });
  const read = () => readFileSync(file, 'utf8');
  return { client, home, file, call, read, saved: () => JSON.parse(read().trim()) };
}

it('puts, inspects, bakes and deletes a swing', async () => {
  const { client, call, saved, home } = await serve();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['inspect', 'swing', 'preview', 'import', 'grid', 'pins', 'poses']);
  expect(tools[1].inputSchema.properties.magnitude).toMatchObject({ maximum: 0.7, description: expect.any(String) });
  expect((await call('inspect', { scope: 'parts' })).structuredContent.parts[0]).toMatchObject({
    id: 'antenna',
    bounds: {},
  });

  const put = await call('swing', { ...PUT, magnitude: 0.7, task_id: 'seven' });
  expect(pictured(put)).toMatchObject({
    task_id: 'seven',
    swing: { warnings: [expect.stringContaining('out of reach')] },
  });
  const { state, swings } = (await call('inspect', { scope: 'swings' })).structuredContent;
  expect([state, swings]).toEqual([pictured(put).state, saved().swings]);
  expect(swings[0].motions[0]).toMatchObject({ parallel: 0.7, parameters: ['ParamSwingbob'] });

  await call('swing', { action: 'put', ...swings[0], tilt: 10, state });
  await call('swing', { action: 'delete', id: 'bob', bake: true });
  expect(saved().swings).toMatchObject([{ baked: true, tilt: 10, physics_enabled: true }]);
  expect(saved().parts[0].keys.paths).toHaveLength(3);
  await call('swing', { action: 'delete', id: 'bob' });
  expect(saved()).toEqual(BARE);
  expect(readdirSync(home)).toEqual(['pet.json']);
});

it('rigs a drawing: imports it, shows the grid, sets pins and shows the poses', async () => {
  const { call, home, saved, read } = await serve();
  const drawing = join(home, 'big_blob.svg');
  writeFileSync(drawing, svg(`${BODY}<rect x="2" y="50" width="22" height="9" fill="#f80"/>`));
  const before = read();
  expect((await call('grid')).content[0].text).toMatch(/Call import first/);
  expect([(await call('import', { drawing })).content[0].text, read()]).toEqual([
    expect.stringMatching(/holds Pip/),
    before,
  ]);
  const imported = pictured(await call('import', { drawing, force: true, fresh: true, rigid: false }));
  expect([saved().name, `${imported.found}`]).toEqual(['Big blob', expect.not.stringContaining('--')]);
  const posed = pictured(await call('poses', { poses: ['waiting'] }));

  const armLeft = { root: [22, 58], tip: [1, 58] };
  expect((await call('pins', { pins: { armLeft }, state: 'old' })).content[0].text).toMatch(/stale/);
  const pinned = pictured(await call('pins', { pins: { armLeft }, state: imported.state }));
  expect(pinned.joints.find(({ role }) => role === 'armLeft')).toMatchObject({ tip: [1, 58], pinned: true });
  expect(pictured(await call('grid')).png.data.equals(pinned.png.data)).toBe(true);
  expect(pictured(await call('poses', { poses: ['waiting'] })).png.data.equals(posed.png.data)).toBe(false);
  await call('pins', { pins: { armLeft: 'guess' } });
  expect(saved().imported.options.pins).toBeUndefined();
}, 180_000);

it('imports a folder of moods, and gives a pose to a drawing that it could not place', async () => {
  const { call, home, saved } = await serve();
  for (const name of ['bo', 'bo-x']) writeFileSync(join(home, `${name}.svg`), svg(BODY));
  const input = { drawing: home, force: true, fresh: true, rigid: true, as: { 'bo-x.svg': ['sad'] } };
  expect(pictured(await call('import', input)).drawings).toEqual([
    { file: 'bo.svg', poses: ['idle'] },
    { file: 'bo-x.svg', poses: ['sad'] },
  ]);
  expect(saved().poses.find(({ name }) => name === 'sad').drawing).toBe('bo-x');
});

it('shows the change in a picture', async () => {
  const { call } = await serve();
  const { content } = await call('swing', { ...PUT, magnitude: 0.4 });
  const png = PNG.sync.read(Buffer.from(content[1].data, 'base64'));
  const bulbAt = (cell) => {
    const xs = [];
    for (let y = 0; y < 100; y++) {
      for (let x = 0; x < 256; x++)
        if (png.data.readUInt32BE((y * png.width + cell * 256 + x) * 4) === 0xffcf4aff) xs.push(x);
    }
    return xs.reduce((sum, x) => sum + x, 0) / xs.length;
  };
  expect(bulbAt(1) - bulbAt(0)).toBeGreaterThan(8);
  expect(bulbAt(2) - bulbAt(1)).toBeGreaterThan(8);
  expect((await call('preview', { id: 'bob' })).content).toEqual([content[1]]);
});

it('names the field of a refused call, and leaves the file as it was', async () => {
  const { call, read } = await serve();
  const before = read();
  for (const [fields, named] of [
    [{ magnitude: 2 }, 'magnitude'],
    [{ magnitud: 0.2 }, 'magnitud'],
    [{ kind: undefined }, 'swing.kind'],
    [{ targets: ['nose'] }, 'swing.targets[0]'],
    [{ motions: [{ kind: 'lateral', physics: { mobility: 3 } }] }, 'mobility'],
    [{ bake: true }, 'bake'],
    [{ action: 'delete', targets: undefined, kind: undefined, fulcrum: undefined }, 'id must be'],
    [{ state: 'old' }, 'state is stale'],
  ]) {
    expect(await call('swing', { ...PUT, ...fields })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(named) }],
    });
  }
  expect(read()).toBe(before);
});

it('never overwrites a change made meanwhile', async () => {
  const { call, file, saved, read } = await serve();
  const { state } = (await call('inspect')).structuredContent;
  writeFileSync(file, JSON.stringify({ ...BARE, name: 'Renamed' }));
  expect((await call('swing', { ...PUT, state })).isError).toBe(true);
  await call('swing', PUT);
  expect(saved()).toMatchObject({ name: 'Renamed', swings: [{ id: 'bob' }] });

  writeFileSync(file, read().replace('"tilt":0', '"tilt":33'));
  await Promise.all(['a', 'b'].map((id) => call('swing', { ...PUT, id })));
  expect((await call('swing', PUT)).content[0].text).toContain('the swing "bob" has changed');
  expect(saved().swings.map(({ tilt }) => tilt)).toEqual([33, 0, 0]);
  await call('inspect');
  expect((await call('swing', PUT)).isError).toBeFalsy();

  writeFileSync(file, '{ half');
  expect((await call('swing', PUT)).content[0].text).toContain('is not JSON');
  expect(read()).toBe('{ half');
});

it("keeps a file's unknown keys, layout, permissions and link", async () => {
  const old = { id: 'old', targets: ['bulb'], kind: 'vertical', note: 'mine' };
  const text = `\ufeff${JSON.stringify({ ...BARE, author: 'me', swings: [old] }, null, '\t').replaceAll('\n', '\r\n')}`;
  const { call, file, read, saved } = await serve(text, (path) => {
    chmodSync(path, 0o640);
    symlinkSync(path, `${path}.link`);
    return `${path}.link`;
  });
  await call('swing', PUT);
  expect(read()).toMatch(/^\ufeff\{\r\n\t"version"/);
  expect([saved().author, saved().swings[0]]).toEqual(['me', old]);
  expect([statSync(file).mode & 0o777, lstatSync(`${file}.link`).isSymbolicLink()]).toEqual([0o640, true]);
  await call('swing', { ...PUT, id: 'old' });
  expect(saved().swings[0]).toMatchObject({ note: 'mine', motions: [{ kind: 'lateral' }] });
});

it('will not start without a good file', async () => {
  const file = join(folder, 'bad.json');
  await expect(mcp([])).rejects.toThrow('one character file');
  await expect(mcp([join(folder, 'none', 'pet.json')])).rejects.toThrow('does not exist');
  for (const [text, message] of [
    ['{"version":4}', 'newer statepet'],
    ['['.repeat(9999) + ']'.repeat(9999), 'nested more than 64'],
    [' '.repeat(9 * 2 ** 20), 'limit of 8 MB'],
  ]) {
    writeFileSync(file, text);
    await expect(mcp([file])).rejects.toThrow(message);
  }
});

it('leaves what an edit did not touch to the letter, and never writes a hard-linked file in place', async () => {
  const text = JSON.stringify({ serial: 0, ...BARE }, null, 2).replace(': 0', ': 12345678901234567890, "price":1.50');
  const { call, file, read } = await serve(text, (path) => {
    linkSync(path, `${path}.twin`);
    return path;
  });
  await call('swing', PUT);
  expect(read().startsWith(text.slice(0, -2))).toBe(true);
  expect([read().includes('"bob"'), readFileSync(`${file}.twin`, 'utf8')]).toEqual([true, text]);
});

it('refuses an edit once the file has gone', async () => {
  const { call, file } = await serve();
  await call('inspect');
  rmSync(file);
  expect((await call('swing', PUT)).content[0].text).toMatch(/deleted or moved/);
  expect(existsSync(file)).toBe(false);
});

it('refuses an argument that the action does not take', async () => {
  const { call, read } = await serve();
  await call('swing', PUT);
  const before = read();
  for (const slip of [{ baked: true }, { kind: 'lateral' }, { targets: ['bulb'] }]) {
    const { isError, content } = await call('swing', { action: 'delete', id: 'bob', ...slip });
    expect([isError, content[0].text]).toEqual([true, expect.stringContaining(`does not take ${Object.keys(slip)}`)]);
  }
  expect(read()).toBe(before);
});

it('starts a missing file from the default character, and makes it at the first edit', async () => {
  const { call, file, saved } = await serve('', (path) => rmSync(path) ?? path);
  const { state, swings } = (await call('inspect')).structuredContent;
  await call('preview');
  expect([swings.length, existsSync(file)]).toEqual([defaultCharacter.swings.length, false]);
  await call('swing', { ...PUT, state });
  expect([saved().name, saved().swings.at(-1).id]).toEqual(['Pip', 'bob']);
});
