import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.js';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** Runs the built command line in an empty folder, with none of this shell's settings. */
export function launch(args, { env = {}, cwd = scratchFolder(), inShell = false } = {}) {
  const shell = inShell ? ['/bin/sh', '-c', '"$0" "$@"; exit'] : [];
  const [command, ...rest] = [...shell, process.execPath, MAIN, ...args];
  const child = spawn(command, rest, { cwd, env: { HOME: process.env.HOME, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (output[stream] += chunk));
  const finished = once(child, 'close').then(([code]) => ({ code, ...output }));

  async function printed(pattern, stream = 'stdout') {
    while (!pattern.test(output[stream])) {
      const ended = await Promise.race([once(child[stream], 'data').then(() => false), finished]);
      if (ended && !pattern.test(output[stream]))
        throw new Error(`It ended without ${pattern}: ${output.stderr}`);
    }
    return pattern.exec(output[stream]);
  }
  return { child, output, finished, printed };
}

export function run(args, { input = '', ...options } = {}) {
  const { child, finished } = launch(args, options);
  child.stdin.end(input);
  return finished;
}
