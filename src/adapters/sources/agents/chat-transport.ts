import { check } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { type ChatStream, sharedBy } from './shared';
import type { Loose } from './signal';
import { tapReadable } from './wrap-readable';

/** The part of the AI SDK's `ChatTransport` that the pet reads. */
export interface TransportLike {
  sendMessages(options: never): Promise<ReadableStream<unknown>>;
  reconnectToStream(options: never): Promise<ReadableStream<unknown> | null>;
}

const ABORT = { type: 'abort' };
const ignore = () => {};

/**
 * The same transport, for `useChat`, which also tells `usePetChat` how each stream ends. A chat's messages do not
 * show a token limit, a filter or an abort.
 */
export function petTransport<Transport extends TransportLike>(
  pet: Pet,
  transport: Transport,
): Pick<Transport, keyof Transport & (keyof TransportLike | 'resumeStreamIsReplay')> {
  check(typeof pet?.setStatus === 'function', 'pet', 'a pet from createPet', pet);
  check(typeof transport?.sendMessages === 'function', 'transport', "one of the AI SDK's chat transports", transport);

  async function follow({ chatId, abortSignal }: Loose, request: Promise<ReadableStream<unknown> | null>) {
    const record: ChatStream = {};
    sharedBy(pet).chatStreams.set(chatId, record);
    abortSignal?.addEventListener('abort', () => (record.closing ??= ABORT));
    const push = (chunk: Loose) => {
      if (chunk?.type === 'abort' || (chunk?.type === 'finish' && !record.closing)) record.closing = chunk;
    };
    const stream = await request;
    return stream && tapReadable(stream, { push, end: ignore, fail: ignore, leave: ignore, stop: ignore });
  }

  return {
    resumeStreamIsReplay: (transport as Loose).resumeStreamIsReplay,
    sendMessages: (options: never) => follow(options, transport.sendMessages(options)),
    reconnectToStream: async (options: never) => {
      const stream = await transport.reconnectToStream(options);
      return stream && follow(options, Promise.resolve(stream));
    },
  } as Loose;
}
