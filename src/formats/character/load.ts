import { check } from '../../check';
import type { Character } from '../../ports/character';
import { causeOf } from '../cause';
import { checkFileSize, parseJsonFile } from '../json-file';
import { defineCharacter } from './define';

async function download(url: string | URL, name: string, init?: RequestInit): Promise<Uint8Array> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  // Counted as it arrives, so that a wrong address with an endless answer is given up at the limit.
  const collect = new WritableStream({
    write(chunk) {
      size += chunk.length;
      checkFileSize(name, size);
      chunks.push(chunk);
    },
  });
  await response.body?.pipeTo(collect);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Fetches a character's JSON and checks it. `init` goes to `fetch`, as for a `signal`. An error names the URL. */
export async function loadCharacter(url: string | URL, init?: RequestInit): Promise<Character> {
  check((typeof url === 'string' && url) || url instanceof URL, 'url', 'a URL or a string', url);
  try {
    return defineCharacter(parseJsonFile('it', await download(url, 'it', init)).json);
  } catch (error) {
    if (init?.signal?.aborted) throw error;
    const address = String(url).slice(0, 200);
    throw new Error(`statepet: could not load the character at ${address}: ${causeOf(error)}`, { cause: error });
  }
}
