import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { request } from '../../../src/platform/discord/request.js';

async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

test('sends a form whole, whatever its files are called, and gives the whole response', async () => {
  const url = await serve(async (incoming, response) => {
    const headers = { 'content-type': incoming.headers['content-type'] };
    const form = await new Response(await buffer(incoming), { headers }).formData();
    const file = form.get('files[0]');
    const echo = [incoming.url, form.get('payload_json'), file.name, file.type, await file.text()];
    response.writeHead(429, { 'Retry-After': '2' }).end(JSON.stringify(echo));
  });
  const [name, data] = ['Año "1"\r\n.gcg', 'é\r\n'.repeat(50_000)];
  const body = new FormData();
  body.append('files[0]', new Blob([data], { type: 'text/plain' }), name);
  body.append('payload_json', '"ñ"');
  const response = await request(`${url}/a?b=c`, { method: 'POST', body });
  expect([response.ok, response.status, response.headers.get('retry-after')]).toEqual([false, 429, '2']);
  expect(await response.json()).toEqual(['/a?b=c', '"ñ"', name, 'text/plain', data]);
});

test('a response that stalls half way is ended by its signal, with the error that discord.js retries', async () => {
  const timeLimit = new AbortController();
  const url = await serve((_, response) => response.write('{', () => timeLimit.abort()));
  await expect(request(url, { method: 'GET', signal: timeLimit.signal })).rejects.toMatchObject({
    name: 'AbortError',
  });
  await expect(request(url, { method: 'GET', signal: timeLimit.signal })).rejects.toMatchObject({
    name: 'AbortError',
  });
});
