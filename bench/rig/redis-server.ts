import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

const LOOPBACK = '127.0.0.1';
const DURABLE = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'always'];

/** A loopback port that nothing is listening on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A Redis server for a test or a benchmark to kill, freeze or fill. It does not outlive this process. */
export class RedisServer {
  #child?: ChildProcess;
  #exited?: Promise<unknown>;

  private constructor(
    readonly url: string,
    private readonly flags: string[],
  ) {}

  static async start(folder: string, settings: string[] = []): Promise<RedisServer> {
    const port = await freePort();
    const flags = ['--bind', LOOPBACK, '--port', String(port), '--dir', folder, ...DURABLE, ...settings];
    const server = new RedisServer(`redis://${LOOPBACK}:${port}`, flags);
    await server.start();
    return server;
  }

  /** Starts it, or starts it again on the same port and data. */
  async start(): Promise<void> {
    const child = (this.#child = spawn('redis-server', this.flags));
    const kill = (): boolean => child.kill('SIGKILL');
    process.on('exit', kill);
    const exited = (this.#exited = once(child, 'exit').finally(() => process.off('exit', kill)));
    let output = '';
    await new Promise((resolve, reject) => {
      child.stdout.on(
        'data',
        (chunk) => (output += String(chunk)).includes('Ready to accept') && resolve(true),
      );
      exited.then(() => reject(new Error(`Redis stopped: ${output}`)), reject);
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  async kill(): Promise<void> {
    this.signal('SIGKILL');
    await this.#exited;
  }
}
