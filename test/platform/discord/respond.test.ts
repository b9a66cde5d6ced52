import { expect, test } from 'vitest';
import { contentOf } from '../../../src/platform/discord/message.js';
import { startTestBot } from '../../support/test-bot.js';

test('an upload that takes longer than Discord waits still arrives', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  bot.sandbox.faults.uploadMs = 3100;
  expect(await bot.send(ann, 'rack')).toMatchObject({
    ephemeral: true,
    attachments: [{ filename: 'board.png' }],
  });
});

test('a global 429 holds boards, but no answer', async () => {
  const bot = await startTestBot({ faulty: true });
  const { sandbox } = bot;
  const [ann] = await bot.seat(1);
  const faults = ['global-limit'];
  sandbox.faults.inject = ({ needsBotToken }) => (needsBotToken ? faults.pop() : undefined);
  await ann.command(bot.channel, 'pass');
  await sandbox.until(() => sandbox.refusals.length);
  // The answer is an edit, which discord.js would hold until the board had gone.
  await ann.command(bot.channel, 'rack');
  expect(bot.board().content).not.toContain('passed');
  await sandbox.until(() => bot.board().content.includes('passed'));
});

test('a message that is too long loses the end of its content, and never its board or last lines', () => {
  const content = contentOf({ content: 'x'.repeat(2000), grid: 'grid', footer: 'your turn' });
  expect([content.length, content.slice(-17)]).toEqual([2000, 'x…\ngrid\nyour turn']);
});
