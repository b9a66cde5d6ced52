import { once } from 'node:events';
import { InputError } from '../core/input-error.js';
import { serveDemo } from '../sandbox/demo/server.js';
import { Sandbox } from '../sandbox/sandbox.js';
import type { Bot } from './bot.js';
import { withSandboxBot } from './sandbox-bot.js';
import { stopSignal } from './stop-signal.js';

const MAX_PORT = 65_535;

/** The real bot and its web board in a browser. */
export async function demo(port = '0'): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT)
    throw new InputError(`--port must be a whole number from 0 to ${MAX_PORT}.`);
  const stopped = once(stopSignal(), 'abort');
  const sandbox = await Sandbox.start();
  try {
    let bot: Bot | undefined;
    const server = await serveDemo(sandbox, Number(port), () => bot?.settled());
    await withSandboxBot(sandbox, server.board, async (started) => {
      bot = started;
      console.log(`Open ${server.url.href} in a browser. Ctrl-C stops the demo, and ends its games.`);
      await stopped;
    }).finally(() => server.close());
  } finally {
    await sandbox.close();
  }
}
