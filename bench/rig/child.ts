import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pTimeout from 'p-timeout';
import { MINUTE, SECOND } from '../../src/core/rules/durations.js';

const TIME_TO_START = 90 * SECOND;
const TIME_TO_STOP = 15 * SECOND;
const OUTPUT_KEPT = 2000;

const root = mkdtempSync(join(tmpdir(), 'tripleword-'));
const running = new Set<ChildProcess>();

// However this process ends, nothing that it started is left.
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

export const scratchFolder = (): string => mkdtempSync(join(root, 'run-'));

/** Ends a run that has hung. */
export function limitTime(duration: number): void {
  setTimeout(() => {
    console.error(`Gave up after ${duration / MINUTE} minutes.`);
    process.exit(1);
  }, duration).unref();
}

/** A server in a process of its own. */
export class Child {
  /** Resolves when the process is gone. */
  readonly ended: Promise<void>;
  /** The last that it printed. */
  output = '';

  private constructor(private readonly process: ChildProcess) {
    running.add(process);
    process.on('error', ({ message }) => (this.output += message));
    for (const stream of [process.stdout, process.stderr])
      stream?.on('data', (chunk) => (this.output = this.output.slice(-OUTPUT_KEPT) + String(chunk)));
    this.ended = new Promise((resolve) => process.on('close', () => resolve(void running.delete(process))));
  }

  /** Resolves once it has printed `ready`. It runs in an empty folder, so it finds no `.env`. */
  static async start([command = '', ...args]: string[], ready: string, settings = {}): Promise<Child> {
    const { HOME, PATH, XDG_CACHE_HOME } = process.env;
    const env = { HOME, PATH, XDG_CACHE_HOME, ...settings };
    const spawned = spawn(command, args, { cwd: root, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const child = new Child(spawned);
    const printed = new Promise<true>((resolve) =>
      spawned.stdout.on('data', () => child.output.includes(ready) && resolve(true)),
    );
    if (await pTimeout(Promise.race([printed, child.ended]), { milliseconds: TIME_TO_START, message: false }))
      return child;
    await child.kill();
    throw new Error(`${[command, ...args].join(' ')} did not start:\n${child.output}`);
  }

  get pid(): number | undefined {
    return this.process.pid;
  }

  get isRunning(): boolean {
    return running.has(this.process);
  }

  /** Resident memory in megabytes, now or at its highest. Linux only. */
  memory(when: 'now' | 'peak'): number {
    const status = readFileSync(`/proc/${this.pid}/status`, 'utf8');
    const kibibytes = (when === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/).exec(status)?.[1];
    return (Number(kibibytes) * 1024) / 1e6;
  }

  /** The processor time that it has used, in milliseconds. Linux only, where a tick is 10 of them. */
  cpuTime(): number {
    const [user, system] = readFileSync(`/proc/${this.pid}/stat`, 'utf8').split(' ').slice(13);
    return (Number(user) + Number(system)) * 10;
  }

  signal(signal: NodeJS.Signals): void {
    this.process.kill(signal);
  }

  kill(): Promise<void> {
    this.signal('SIGKILL');
    return this.ended;
  }

  async stop(): Promise<void> {
    this.signal('SIGTERM');
    await pTimeout(this.ended, { milliseconds: TIME_TO_STOP, message: false });
    await this.kill();
  }
}
