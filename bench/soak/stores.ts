import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import Database from 'libsql';
import { disconnect } from '../../src/store/sqlite-file.js';
import { Child, scratchFolder } from '../rig/child.js';
import { freshSqliteUrl } from '../rig/rig.js';

const LOOPBACK = '127.0.0.1';

/** Breaks something, and gives the way to mend it. */
export type Breakage = (bot: Child) => Mend | Promise<Mend>;
type Mend = () => unknown;

/** A store of the soak's own, and the ways in which it can be made to fail. */
export interface FragileStore {
  url: string;
  outages: Record<string, Breakage>;
  stop?: () => Promise<void>;
}

const run = promisify(execFile);

export const isInstalled = (program: string): boolean => !spawnSync(program, ['--version']).error;

export function fragileSqlite(): FragileStore {
  const url = freshSqliteUrl();
  const locked: Breakage = () => {
    const rival = new Database(url.replace('sqlite://', ''));
    rival.exec('PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE');
    return () => {
      rival.exec('ROLLBACK');
      disconnect(rival);
    };
  };
  // A limit on the size of the bot's files fails its writes, as a full disk would.
  const full: Breakage = async ({ pid }) => {
    await run('prlimit', [`--pid=${pid}`, '--fsize=0:']);
    return () => run('prlimit', [`--pid=${pid}`, '--fsize=unlimited:']);
  };
  if (isInstalled('prlimit')) return { url, outages: { 'store locked': locked, 'store full': full } };
  console.error('prlimit is not installed, so SQLite will not be tried on a full disk.');
  return { url, outages: { 'store locked': locked } };
}

export async function fragileRedis(): Promise<FragileStore> {
  const port = String(await freePort());
  const settings = { bind: LOOPBACK, port, dir: scratchFolder(), appendonly: 'yes', appendfsync: 'always' };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  const start = (): Promise<Child> => Child.start(['redis-server', ...flags], 'Ready to accept connections');
  const limitMemory = (bytes: string): Promise<unknown> =>
    run('redis-cli', ['-h', LOOPBACK, '-p', port, 'config', 'set', 'maxmemory', bytes]);

  let server = await start();
  return {
    url: `redis://${LOOPBACK}:${port}`,
    outages: {
      async 'store down'() {
        await server.kill();
        return async () => (server = await start());
      },
      'store frozen'() {
        server.signal('SIGSTOP');
        return () => server.signal('SIGCONT');
      },
      async 'store full'() {
        await limitMemory('1');
        return () => limitMemory('0');
      },
    },
    stop: () => server.kill(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
