import { Sandbox } from '../sandbox/sandbox.js';
import { runTerminal } from '../sandbox/terminal.js';
import { withSandboxBot } from './sandbox-bot.js';

/** The real bot in a terminal. */
export async function play(): Promise<void> {
  const sandbox = await Sandbox.start();
  await withSandboxBot(sandbox, undefined, (bot) =>
    runTerminal(sandbox, { input: process.stdin, output: process.stdout, settled: () => bot.settled() }),
  ).finally(() => sandbox.close());
}
