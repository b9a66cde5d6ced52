import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { fetchAttachment } from '../../../src/platform/discord/attachments.js';

async function host(answer = (response) => response.end('text')) {
  const asked = [];
  const server = createServer(({ url }, response) => asked.push(url) && answer(response)).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { asked, url: `http://127.0.0.1:${server.address().port}/a` };
}

const fetchFrom = ({ url }, api) => fetchAttachment({ url, size: 4 }, api.url);

test('a file comes from the API’s host, and no other is asked, even by a redirect', async () => {
  const [api, other] = [await host(), await host()];
  const redirecting = await host((response) => response.writeHead(302, { location: other.url }).end());
  expect(String(await fetchFrom(api, api))).toBe('text');
  expect(await fetchFrom(other, api)).toEqual({ refused: 'file-unavailable' });
  expect(await fetchFrom(redirecting, redirecting)).toEqual({ refused: 'file-unavailable' });
  expect(other.asked).toEqual([]);
});

test('a page of error is not taken for the file', async () => {
  const api = await host((response) => response.writeHead(404).end('Gone'));
  expect(await fetchFrom(api, api)).toEqual({ refused: 'file-unavailable' });
});

test('reading stops at the limit, whatever size was declared', async () => {
  const endless = await host((response) => response.write(Buffer.alloc(2 ** 20 + 1)));
  expect(await fetchFrom(endless, endless)).toMatchObject({ refused: 'file-too-big' });
});
