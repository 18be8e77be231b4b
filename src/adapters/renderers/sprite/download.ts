import { fault, mayBeAbsent, tooLarge } from '../../../formats/sprite/files';

export function tryUrl(address: string | URL, base?: string | URL): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** The app's own addresses resolve against the page. */
export function toUrl(address: string | URL): URL {
  const url = tryUrl(address, globalThis.document?.baseURI);
  if (!url) throw fault(String(address), 'is not a valid URL');
  return url;
}

/** A name for errors, without the query, which may hold a secret. */
export function nameOf({ protocol, pathname }: URL): string {
  if (protocol === 'data:') return 'the data URL';
  const name = pathname.split('/').filter(Boolean).pop() ?? '/';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A file's bytes, or null when the server has none. It stops reading as soon as there are over `limit`. */
export async function download(url: URL, limit: number, signal?: AbortSignal): Promise<Uint8Array | null> {
  const name = nameOf(url);
  const failed = (error: Error): never => {
    signal?.throwIfAborted();
    throw fault(name, `could not be fetched (${error.message}); check the address, CORS and connect-src`);
  };
  const response = await fetch(url, { signal }).catch(failed);
  const reader = response.body?.getReader();
  try {
    if (response.status === 404 || response.status === 410) return null;
    if (!response.ok) {
      const refusal = fault(name, `could not be fetched: the server answered HTTP ${response.status}`);
      throw response.status === 403 ? mayBeAbsent(refusal) : refusal;
    }
    if (Number(response.headers.get('content-length')) > limit) throw tooLarge(name, limit);
    const chunks: BlobPart[] = [];
    for (let length = 0; reader; ) {
      const { value } = await reader.read().catch(failed);
      if (!value) break;
      length += value.length;
      if (length > limit) throw tooLarge(name, limit);
      chunks.push(value);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } finally {
    reader?.cancel().catch(() => {});
  }
}
