import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import Database from 'libsql';
import { disconnect } from '../../src/platform/store/sqlite-file.js';
import { type Child, scratchFolder } from '../rig/child.js';
import { RedisServer } from '../rig/redis-server.js';
import { freshSqliteUrl } from '../rig/rig.js';

/** Breaks something, and gives the way to repair it. */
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
  const server = await RedisServer.start(scratchFolder());
  const limitMemory = (bytes: string): Promise<unknown> =>
    run('redis-cli', ['-u', server.url, 'config', 'set', 'maxmemory', bytes]);

  return {
    url: server.url,
    outages: {
      async 'store down'() {
        await server.kill();
        return () => server.start();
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
