import type { FileReply, SaveRequest } from '../../file-routes';
import { fromFile, type OpenCharacter } from './document';
import { type Disk, NO_FILE } from './document-machine';
import { messageOf } from './notices';
import { createStore } from './store';

/** Asks the command that serves the page. */
export type Server = (path: string, init?: RequestInit) => Promise<Response>;

export interface FileState extends Disk {
  readonly path: string;
  readonly name: string;
  readonly opened?: OpenCharacter;
  /** Why it is not a character. */
  readonly fault?: string;
}

export type ServedFile = NonNullable<Awaited<ReturnType<typeof openServedFile>>>;

export async function request(server: Server, path: string, init?: RequestInit): Promise<Response> {
  const response = await server(path, init).catch(() => {
    throw new Error('The studio has stopped. Download the character from the Export tab, or start the studio again.');
  });
  if (response.ok || response.status === 409) return response;
  throw new Error(await response.text());
}

function readReply({ text, ...reply }: FileReply): FileState {
  if (text === null) return reply;
  try {
    const opened = { ...fromFile(reply.name, text), base: reply.revision ?? NO_FILE };
    return { ...reply, opened, character: opened.character };
  } catch (error) {
    return { ...reply, fault: messageOf(error) };
  }
}

/** The file that `statepet studio FILE` was given, or nothing where there is none. */
export async function openServedFile(server: Server) {
  const first: FileReply | null = await (await request(server, 'file')).json();
  if (!first) return;
  const store = createStore(readReply(first));
  let queue: Promise<unknown> = Promise.resolve();

  /** Requests go one at a time, so that an old answer cannot follow a newer one. Resolves to the status. */
  function exchange(init?: RequestInit): Promise<number> {
    const answered = queue.then(async () => {
      const response = await request(server, `file?unless=${store.get().revision}`, init);
      if (response.status !== 204) store.set(readReply(await response.json()));
      return response.status;
    });
    queue = answered.catch(() => {});
    return answered;
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    reread: () => exchange(),
    /** Says whether it wrote, which it does only if the file is still at the request's revision. */
    put: async (body: SaveRequest) => (await exchange({ method: 'PUT', body: JSON.stringify(body) })) !== 409,
  };
}
