import { expect, test, vi } from 'vitest';
import { labelsOf, startTestBot } from '../../support/test-bot.js';

vi.mock('hono', () => {
  throw new Error('The web server was loaded.');
});

test('without WEB_URL the server is not loaded, no button shows, and style:web names the setting', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(2);
  expect(labelsOf(bot.board())).not.toContain('Open board');
  expect(labelsOf(await bot.send(ann, 'rack'))).not.toContain('Open board');
  expect(await bot.send(ann, 'board', { style: 'web' })).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining('WEB_URL'),
  });
});
