import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { guard } from './guard';

const LOOPBACK = '127.0.0.1';

export interface ServerOptions {
  /** The tool's own routes. A route `/file` is served at `url + 'file'`, so the page asks for it as `./file`. */
  readonly routes: Hono;
  /** The folder of the built page, with its `index.html`. */
  readonly pageFolder: string;
  /** A longer body is refused with status 413. */
  readonly maxBodyBytes: number;
  /** By default, any free port. */
  readonly port?: number;
  /** The secret part of the address. By default, a new one. */
  readonly token?: string;
}

export interface LocalServer {
  /** The page's address. It holds the token, and ends with a slash. */
  readonly url: string;
  /** Also ends the connections that are open. */
  close(): Promise<void>;
}

function explainListenError(error: NodeJS.ErrnoException, port: number): Error {
  const advice = 'Choose another with --port, or leave --port out to take a free one.';
  if (error.code === 'EADDRINUSE') return new Error(`statepet: port ${port} is in use. ${advice}`);
  if (error.code === 'EACCES') return new Error(`statepet: this user may not open port ${port}. ${advice}`);
  return error;
}

/** Serves a page and its routes to this machine alone, behind a token. */
export async function startServer(options: ServerOptions): Promise<LocalServer> {
  const { routes, pageFolder, maxBodyBytes, port = 0, token = randomBytes(16).toString('hex') } = options;
  const base = `/${token}`;
  const app = new Hono()
    .use(guard(token))
    .use(
      bodyLimit({
        maxSize: maxBodyBytes,
        onError: (context) => context.text(`The request is over the limit of ${maxBodyBytes} bytes.`, 413),
      }),
    )
    // Without the last slash, the page's relative addresses would lose the token.
    .get(base, (context) => context.redirect(`${base}/`))
    .route(base, routes)
    .use(serveStatic({ root: pageFolder, rewriteRequestPath: (path) => path.slice(base.length) }));

  const server = createServer(getRequestListener(app.fetch));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error) => {
    throw explainListenError(error, port);
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
