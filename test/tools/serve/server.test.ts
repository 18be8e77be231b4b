import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Hono } from 'hono';
import { afterAll, expect, it } from 'vitest';
import { parsePort } from '../../../src/tools/serve/command-line';
import { startServer } from '../../../src/tools/serve/server';

const folder = mkdtempSync(join(tmpdir(), 'statepet-serve-'));
const pageFolder = join(folder, 'page');
mkdirSync(pageFolder);
writeFileSync(join(pageFolder, 'index.html'), 'the page');
writeFileSync(join(folder, 'outside.txt'), 'not for the page');

const routes = new Hono().post('/echo', async (context) => context.text(await context.req.text()));
const options = { routes, pageFolder, maxBodyBytes: 100 };
const server = await startServer(options);
const { hostname, port, pathname: base, origin } = new URL(server.url);
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path and the headers as they are given. */
const send = (path, { body, headers } = {}) =>
  new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    request({ hostname, port, path, method, headers, agent: false }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, text: await text(response) }),
    )
      .on('error', reject)
      .end(body);
  });

it('serves the page and the routes on loopback, under the token', async () => {
  expect(hostname).toBe('127.0.0.1');
  expect(await send(base)).toMatchObject({ status: 200, text: 'the page' });
  expect((await send(base)).headers['content-security-policy']).toContain("default-src 'self'");
  expect((await send(base.slice(0, -1))).headers.location).toBe(base);
  expect(await send(`${base}echo`, { body: 'hello', headers: { origin } })).toMatchObject({ text: 'hello' });
  expect(await send(base, { headers: { host: `localhost:${port}` } })).toMatchObject({ status: 200 });
});

it.each([
  ['no token', '/', {}],
  ['a wrong token', `/${'0'.repeat(32)}/`, {}],
  ['another host', base, { host: `localhost.example:${port}` }],
  ['another origin', base, { origin: 'https://site.example' }],
  ['a page on another port', base, { origin: 'http://127.0.0.1:1' }],
  ['an opaque origin', base, { origin: 'null' }],
])('refuses %s', async (_, path, headers) => {
  expect((await send(path, { headers })).status).toBe(403);
  expect((await send(`${path}echo`, { headers, body: 'hello' })).status).toBe(403);
});

it.each(['../outside.txt', '..%2foutside.txt', '..\\outside.txt'])('does not serve %s', async (path) => {
  expect([400, 403, 404]).toContain((await send(base + path)).status);
});

it.each([{}, { 'transfer-encoding': 'chunked' }])('refuses a body over the limit, sent with %o', async (headers) => {
  expect((await send(`${base}echo`, { headers, body: 'x'.repeat(100) })).status).toBe(200);
  expect(await send(`${base}echo`, { headers, body: 'x'.repeat(101) })).toMatchObject({
    status: 413,
    text: expect.stringContaining('100 bytes'),
  });
});

it('says when the port is in use', async () => {
  await expect(startServer({ ...options, port: Number(port) })).rejects.toThrow(`port ${port} is in use`);
});

it.each(['', 'http', '-1', '80.5', '65536'])('refuses the port %j', (port) => {
  expect(() => parsePort(port)).toThrow('--port');
});
