import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { launch, run } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { freshStoreUrl, hasRedis, ownRedis } from '../support/stores.js';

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

test('--version is the changelog’s latest release', async () => {
  const [, latest] = /^## (\S+)/m.exec(readFileSync(new URL('../../CHANGELOG.md', import.meta.url), 'utf8'));
  expect((await run(['--version'])).stdout).toBe(`${latest}\n`);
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

  test('stops, and says why, if it cannot draw a board', async () => {
    const { env } = await standIn();
    const noCanvas = join(scratchFolder(), 'no-canvas.cjs');
    writeFileSync(
      noCanvas,
      "require.cache[require('node:module').createRequire(process.env.MODULES).resolve('@napi-rs/canvas')] = { loaded: true, get exports() { throw new Error('No canvas here'); } };",
    );
    const { code, stderr } = await run(['start'], {
      env: {
        ...env,
        MODULES: import.meta.url,
        NODE_OPTIONS: `--require ${JSON.stringify(noCanvas)}`,
        XDG_CACHE_HOME: scratchFolder(),
      },
    });
    expect([code, stderr]).toEqual([1, expect.stringContaining('No canvas here')]);
  });

  // Windows kills a child outright, whatever the signal.
  test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
    'serves a board, and stops cleanly on %s',
    async (signal) => {
      const { sandbox, env } = await standIn();
      const channel = sandbox.addChannel(sandbox.addGuild());
      const bot = launch(['start'], { env });
      await bot.printed(
        /discord\.com\/oauth2\/authorize\?.*permissions=309237763072\n.*integration_type=1\n.*tripleword\.db/,
      );
      await sandbox.addUser('Ann').command(channel, 'newgame', { players: 1 });
      await sandbox.until(() => channel.messages[0]?.attachments.length);
      bot.child.kill(signal);
      expect((await bot.finished).code).toBe(0);
    },
  );

  test.skipIf(process.platform === 'win32')(
    'stops when the shell that npm started it in is ended',
    async () => {
      const { env } = await standIn();
      const bot = launch(['start'], { env: { ...env, npm_lifecycle_event: 'start' }, inShell: true });
      await bot.printed(/ready/);
      bot.child.kill('SIGTERM');
      expect((await bot.finished).stderr).toContain('Stopping');
    },
  );

  test('starts with user installation off, and says how to turn it on', async () => {
    const { sandbox, env } = await standIn();
    sandbox.application.userInstall = false;
    expect(await launch(['start'], { env }).printed(/ready[^]*tick User Install/)).toBeTruthy();
  });

  test('a second process waits for the first, and takes its game over', async () => {
    const { sandbox, env } = await standIn();
    const [channel, ann] = [sandbox.addChannel(sandbox.addGuild()), sandbox.addUser('Ann')];
    const options = {
      env: { ...env, DATABASE_URL: await freshStoreUrl(), STORE_KEY: 'a long enough secret for the store' },
    };
    const first = launch(['start'], options);
    await first.printed(/ready/);
    const second = launch(['start'], options);
    await second.printed(/[Ww]aiting/, 'stderr');
    await ann.command(channel, 'newgame', { players: 1 });
    first.child.kill('SIGKILL');
    await second.printed(/ready/);
    expect((await ann.command(channel, 'pass')).message.content).toContain('You passed');
  });

  test.runIf(hasRedis)(
    'refuses a Redis that may lose games, unless it is told to take the risk',
    async () => {
      const env = { ...(await standIn()).env, DATABASE_URL: (await ownRedis('--appendonly', 'no')).url };
      const { code, stderr } = await run(['start'], { env });
      expect([code, stderr]).toEqual([
        1,
        expect.stringMatching(/appendonly.*maxmemory-policy.*ALLOW_VOLATILE_STORE/),
      ]);
      expect(
        await launch(['start'], { env: { ...env, ALLOW_VOLATILE_STORE: '1' } }).printed(/ready/),
      ).toBeTruthy();
    },
  );

  test('serves its health and metrics', async () => {
    const { sandbox, env } = await standIn();
    const channel = sandbox.addChannel(sandbox.addGuild());
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    const clash = await run(['start'], { env: { ...env, HEALTH_PORT: port } });
    expect([clash.code, clash.stderr]).toEqual([1, expect.stringContaining('Each process needs its own')]);
    probe.close();
    const bot = launch(['start'], { env: { ...env, HEALTH_PORT: port } });
    await bot.printed(/ready/);
    await sandbox.addUser('Ann').command(channel, 'help');

    const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
    expect((await get('/healthz')).status).toBe(200);
    const metrics = await (await get('/metrics')).text();
    expect(metrics).toContain('tripleword_interaction_seconds_count{name="help",outcome="answered"} 1');
    expect(metrics).toContain('tripleword_engine_fallbacks_total 0');
    await sandbox.close();
    await expect.poll(async () => (await get('/healthz')).status, { timeout: 20_000 }).toBe(503);
    await bot.printed(/Discord is out of reach/, 'stderr');
  });

  test.each([
    [{ DISCORD_TOKEN: '' }, 'DISCORD_TOKEN is not set'],
    [{ DISCORD_TOKEN: 'wrong' }, 'rejected the token'],
    [{ WORD_LIST: 'absent.txt' }, 'absent.txt'],
    [{ WORD_LIST_DE: 'absent.txt' }, 'WORD_LIST_DE'],
  ])('with %o it says what is wrong, in a line', async (change, cause) => {
    const { env } = await standIn();
    const { code, stderr } = await run(['start'], { env: { ...env, LOG_LEVEL: 'warn', ...change } });
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
  });
});
