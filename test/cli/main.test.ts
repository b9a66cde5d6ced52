import { describe, expect, onTestFinished, test } from 'vitest';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { launch, run } from '../support/cli.js';

describe('score', () => {
  test('prints a sentence a word', async () => {
    expect(await run(['score', '--lowercase', 'tile', 'HELLO', 'FaRM'])).toEqual({
      code: 0,
      stdout: 'The Scrabble score of HELLO is 8.\nThe Scrabble score of FaRM is 9.\n',
      stderr: '',
    });
  });

  test.each(['YES\r\nzoo\r\nno\r\n', 'y\nzoo\n'])('asks until the answers %j run out', async (input) => {
    expect((await run(['score'], { input })).stdout.split('\n')).toEqual([
      'Would you like to enter a word to be scored?',
      'What word would you like scored?',
      'The Scrabble score of zoo is 12.',
      'Would you like to enter a word to be scored?',
      'Thanks for using the Scrabble Calculator!',
      '',
    ]);
  });
});

test('play takes piped input', async () => {
  const { code, stdout, stderr } = await run(['play'], {
    input: '/newgame\nas 2\npress Join\n/score quiz\nas 1\npress Start\n/rack\n',
  });
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/quiz is 22[^]*86 tiles in the bag[^]*Your rack/);
});

describe('start', () => {
  async function standIn() {
    const sandbox = await Sandbox.start();
    onTestFinished(() => sandbox.close());
    return { sandbox, env: { DISCORD_API_URL: sandbox.apiUrl, DISCORD_TOKEN: sandbox.token } };
  }

  test.each(['SIGINT', 'SIGTERM'])('serves a board, and stops cleanly on %s', async (signal) => {
    const { sandbox, env } = await standIn();
    const channel = sandbox.addChannel(sandbox.addGuild());
    const bot = launch(['start'], { env });
    await bot.printed(/discord\.com\/oauth2\/authorize\?.*permissions=309237763072\n.*tripleword\.db/);
    await sandbox.addUser('Ann').command(channel, 'newgame', { players: 1 });
    await sandbox.until(() => channel.messages[0]?.attachments.length);
    bot.child.kill(signal);
    expect((await bot.finished).code).toBe(0);
  });

  test.each([
    [{ DISCORD_TOKEN: '' }, 'DISCORD_TOKEN is not set'],
    [{ DISCORD_TOKEN: 'wrong' }, 'rejected the token'],
    [{ WORD_LIST: 'absent.txt' }, 'absent.txt'],
  ])('with %o it says what is wrong, in a line', async (change, cause) => {
    const { env } = await standIn();
    const { code, stderr } = await run(['start'], { env: { ...env, LOG_LEVEL: 'warn', ...change } });
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
  });
});
