import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { PEERS, root, run, SPECIFIERS, write } from './project.mjs';

/** Apps may still be on TypeScript 5, so the package's types are tried with that. */
const TSC = join(root, 'node_modules/typescript/bin/tsc');

const LOADERS = { mjs: 'await import', cjs: 'require' };

function runScript(project, extension, code) {
  write(project, { [`script.${extension}`]: code });
  return run(project, [process.execPath, `script.${extension}`]);
}

/** The script never disposes of its pet, so this also shows that a pet at rest lets the process end. */
export async function checkHeadless(project) {
  for (const [extension, load] of Object.entries(LOADERS)) {
    const code = `
      const { createPet } = ${load}('statepet');
      const { toSvg } = ${load}('statepet/svg');
      const { record } = ${load}('statepet/testing');
      const pet = createPet({ seed: 7 });
      record(pet);
      pet.setStatus('thinking');
      console.log(pet.getState().pose, toSvg(pet.getFrame()).slice(0, 4));
      pet.setStatus('idle');
      pet.react('happy').then(console.log);`;
    assert.equal(await runScript(project, extension, code), 'thinking <svg\ncompleted\n');
  }
}

export async function checkMissingPeers(project) {
  for (const [extension, load] of Object.entries(LOADERS)) {
    const code = `(async () => {
      const errors = {};
      for (const name of ${JSON.stringify(SPECIFIERS)}) try { ${load}(name); } catch (error) { errors[name] = error.message; }
      console.log(JSON.stringify(errors));
    })();`;
    const errors = Object.entries(JSON.parse(await runScript(project, extension, code)));
    const named = errors.map(([name, message]) => [name, /^Cannot find \w+ '(\w+)/.exec(message)?.[1] ?? message]);
    assert.deepEqual(Object.fromEntries(named), PEERS);
  }
}

export async function checkEntries(project) {
  const names = [];
  for (const [extension, load] of Object.entries(LOADERS)) {
    const code = `(async () => {
      // What other people's packages do on loading is not ours to check.
      for (const name of ['xstate', 'rxjs', 'react', 'preact']) ${load}(name);
      const before = Reflect.ownKeys(globalThis);
      for (const name of ['setTimeout', 'setInterval', 'fetch']) globalThis[name] = () => { throw new Error(name); };
      const exported = {};
      for (const name of ${JSON.stringify(SPECIFIERS)}) exported[name] = Object.keys(${load}(name)).sort();
      const added = Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)).map(String);
      console.log(JSON.stringify({ exported, added }));
    })();`;
    const { exported, added } = JSON.parse(await runScript(project, extension, code));
    assert.deepEqual(added, []);
    names.push(exported);
  }
  assert.deepEqual(names[0], names[1]);
}

export async function checkBin(project) {
  const statepet = (args, options) => run(project, ['npx', '--no', '--', 'statepet', ...args], options);
  assert.match(await statepet(['--help']), /^Usage: statepet/);
  await statepet(['check', join(root, 'art/pip')]);
  await statepet(['sheet', 'cat', '--size', '48', '--out', 'sheet.png']);
  assert.ok(PNG.sync.read(readFileSync(join(project, 'sheet.png'))).data.some(Boolean), 'The sheet is blank.');

  copyFileSync(join(root, 'test/formats/character/fixtures/character-v1.json'), join(project, 'pet.json'));
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'app', version: '1' } };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`;
  assert.ok(JSON.parse(await statepet(['mcp', 'pet.json'], { input })).result.capabilities.tools);
}

export async function checkTypes(project) {
  const code = `
    ${SPECIFIERS.map((name, i) => `export * as entry${i} from '${name}';`).join('\n')}
    import { createPet, type Pose } from 'statepet';
    import { mountPet } from 'statepet/dom';

    const pet = createPet();
    mountPet(pet, document.body, { size: 64 });
    export const pose: Pose = pet.getState().pose;
    document.createElement('state-pet').pet.setStatus('thinking');
    // @ts-expect-error: with types that failed to resolve, this would pass
    pet.setStatus('no such status');`;
  for (const [file, module, moduleResolution] of [
    ['types.mts', 'nodenext', 'nodenext'],
    ['types.cts', 'nodenext', 'nodenext'],
    ['types.ts', 'esnext', 'bundler'],
  ]) {
    // Our declarations are checked too: there is no `skipLibCheck`.
    const options = { module, moduleResolution, target: 'es2022', strict: true, noEmit: true, types: [] };
    const compilerOptions = { ...options, skipDefaultLibCheck: true };
    write(project, { [file]: code, 'tsconfig.types.json': { compilerOptions, files: [file] } });
    await run(project, [process.execPath, TSC, '--project', 'tsconfig.types.json']);
  }
}
