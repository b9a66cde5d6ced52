import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocket } from 'ws';
import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { launch, run } from '../support/cli.js';

async function takePort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  onTestFinished(() => holder.close());
  return { port: String(holder.address().port), free: () => once(holder.close(), 'close') };
}

test('demo prints one address, serves the channel and the board there, and stops on Ctrl-C', async () => {
  const { port, free } = await takePort();
  const clash = await run(['demo', '--port', port]);
  expect([clash.code, clash.stderr]).toEqual([1, expect.stringContaining('Choose another --port')]);
  await free();

  const demo = launch(['demo', '--port', port]);
  const url = `http://127.0.0.1:${port}/`;
  await demo.printed(/\n/);
  expect(demo.output.stdout.match(/http\S+/g)).toEqual([url]);
  expect(await (await fetch(url)).text()).toContain('<title>Tripleword demo');
  expect((await fetch(`${url}board/`)).status).toBe(200);

  await once(
    new WebSocket(`${url}events`, { origin: url.slice(0, -1) }).on('error', () => {}),
    'open',
  );
  demo.child.kill('SIGINT');
  // Windows kills a child outright, whatever the signal.
  expect(await demo.finished).toMatchObject({ code: process.platform === 'win32' ? null : 0, stderr: '' });
});

test.each(['1.5', '65536'])('demo refuses the port %s', async (port) => {
  const { code, stderr } = await run(['demo', '--port', port]);
  expect([code, stderr]).toEqual([1, '--port must be a whole number from 0 to 65535.\n']);
});

test('start serves the board, and nothing of the demo', async () => {
  const sandbox = await Sandbox.start();
  onTestFinished(() => sandbox.close());
  const { port, free } = await takePort();
  await free();
  const url = `http://127.0.0.1:${port}/`;
  const env = { DISCORD_API_URL: sandbox.apiUrl, DISCORD_TOKEN: sandbox.token, WEB_URL: url, WEB_PORT: port };
  await launch(['start'], { env }).printed(/ready/);

  const page = await fetch(url);
  expect([page.status, await page.text()]).toEqual([200, expect.not.stringContaining('demo')]);
  for (const path of ['events', 'demo', 'assets/..%2F..%2F..%2Fsandbox/demo/page/index.html'])
    expect((await fetch(url + path)).status, path).toBe(404);
  const body = JSON.stringify({ type: 'command', line: '/newgame' });
  expect((await fetch(`${url}actions`, { method: 'POST', body })).status).toBe(404);
});
