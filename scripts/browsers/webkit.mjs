// WebKitGTK, which has Safari's engine, through its WebDriver server on a virtual screen.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const KEYS = { Enter: '\ue007', Tab: '\ue004', Shift: '\ue008', ArrowLeft: '\ue012', Escape: '\ue00c' };

const findMiniBrowser = () =>
  readdirSync('/usr/lib')
    .flatMap((folder) => ['4.1', '4.0'].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`))
    .find(existsSync);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function open(port) {
  const driverPort = await freePort();
  // In a group of its own, so that the screen, the driver and the browser end together.
  const server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${driverPort}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid);
  process.once('exit', stop);
  let session = '';

  async function request(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${driverPort}${session}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  for (let tries = 0; !(await request('/status').catch(() => false)); tries++) {
    if (tries > 300) throw new Error('WebKitWebDriver did not start.');
    await sleep(200);
  }
  const browserOptions = { binary: findMiniBrowser(), args: ['--automation', '--geometry=800x680'] };
  const { sessionId, capabilities } = await request('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': browserOptions, timeouts: { script: 120_000 } } },
  });
  session = `/session/${sessionId}`;
  await request('/url', { url: `http://127.0.0.1:${port}/` });

  const mouse = (action) => request('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] });
  const keys = (type, names) => names.map((name) => ({ type, value: KEYS[name] ?? name }));
  const script = 'Promise.resolve(window[arguments[0]](arguments[1])).then(arguments[2])';
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    call: (name, argument = null) => request('/execute/async', { script, args: [name, argument] }),
    move: (x, y) => mouse({ type: 'pointerMove', x, y, duration: 0 }),
    down: () => mouse({ type: 'pointerDown', button: 0 }),
    up: () => mouse({ type: 'pointerUp', button: 0 }),
    press: (...names) =>
      request('/actions', {
        actions: [{ type: 'key', id: 'keys', actions: [...keys('keyDown', names), ...keys('keyUp', names.reverse())] }],
      }),
    // This driver has no touch screen.
    touch: () => false,
    screenshot: () => request('/screenshot'),
    async close() {
      await request('', undefined, 'DELETE').catch(() => {});
      process.off('exit', stop);
      stop();
    },
  };
}
