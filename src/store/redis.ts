import { InputError } from '../input-error.js';
import type { Backend, Entry } from './backend.js';
import { RedisConnection } from './redis-connection.js';

const PREFIX = 'tripleword:';
const SCAN_SIZE = 2000;

// A frozen server still holds what was sent to it, and would apply it on waking. So each change has a deadline.
const CHANGE = `
  local deadline, action, revision, text = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4]
  local now = redis.call('TIME')
  if now[1] * 1000 + now[2] / 1000 > deadline then return redis.error_reply('ERR the write came too late') end
  if action == 'delete' then return redis.call('DEL', KEYS[1]) end
  if action == 'writeIfNext' then
    local stored = string.match(redis.call('GET', KEYS[1]) or '', '^(%-?%d+) ') or 0
    if tonumber(revision) ~= stored + 1 then return 0 end
  end
  redis.call('SET', KEYS[1], revision .. ' ' .. text)
  return 1`;

/** Every entry is a string at `tripleword:NAMESPACE:KEY`: its revision, a space and its text. */
export class RedisBackend implements Backend {
  private constructor(
    private readonly connection: RedisConnection,
    readonly location: string,
    readonly warnings: string[],
  ) {}

  static async open(text: string, name: string): Promise<RedisBackend> {
    const url = parseUrl(text, name);
    const location = `${url.protocol}//${url.hostname}:${url.port || 6379}/${Number(url.pathname.slice(1))}`;
    const connection = new RedisConnection(url);
    try {
      await connection.call(({ client }) => client.time());
    } catch (error) {
      await connection.close();
      const { message } = error as Error;
      const mend = /NOAUTH|WRONGPASS|AUTH/.test(message)
        ? `Check the user and password in ${name}`
        : `Check ${name}, and that the server is running`;
      throw new InputError(`Cannot open the database ${location}. ${message.replace(/\.$/, '')}. ${mend}.`);
    }
    // Some hosts keep their settings to themselves.
    const info = await connection.call(({ client }) => client.info()).catch(() => '');
    return new RedisBackend(connection, location, warningsIn(info));
  }

  async read(namespace: string, key: string): Promise<Entry | undefined> {
    const stored = await this.connection.call(({ adapter }) => adapter.get<string>(nameOf(namespace, key)));
    if (stored === undefined) return undefined;
    const [head = ''] = /^-?\d+ /.exec(stored) ?? [];
    return { revision: Number(head), text: stored.slice(head.length) };
  }

  async write(namespace: string, key: string, { revision, text }: Entry): Promise<void> {
    await this.#change(namespace, key, 'write', String(revision), text);
  }

  writeIfNext(namespace: string, key: string, { revision, text }: Entry): Promise<boolean> {
    return this.#change(namespace, key, 'writeIfNext', String(revision), text);
  }

  delete(namespace: string, key: string): Promise<boolean> {
    return this.#change(namespace, key, 'delete');
  }

  async *keys(namespace: string, prefix: string): AsyncGenerator<string> {
    const start = nameOf(namespace, '').length;
    for await (const name of this.#scan(nameOf(namespace, prefix))) yield name.slice(start);
  }

  async namespaces(): Promise<string[]> {
    const namespaces = new Set<string>();
    for await (const name of this.#scan(PREFIX)) namespaces.add(decodeURIComponent(name.split(':')[1] ?? ''));
    return [...namespaces];
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  #change(namespace: string, key: string, ...change: string[]): Promise<boolean> {
    return this.connection.call(async ({ client }, timeLeft) => {
      // The deadline is by the server's clock, which may differ from ours.
      const [seconds, microseconds] = await client.time();
      const deadline = Number(seconds) * 1000 + Number(microseconds) / 1000 + timeLeft();
      const call = { keys: [nameOf(namespace, key)], arguments: [String(deadline), ...change] };
      return (await client.eval(CHANGE, call)) === 1;
    });
  }

  /** Keyv's iterator would fetch every value, and pass on the repeats that SCAN is allowed. */
  async *#scan(prefix: string): AsyncGenerator<string> {
    const options = { MATCH: `${prefix.replace(/[\\*?[\]]/g, '\\$&')}*`, COUNT: SCAN_SIZE };
    const seen = new Set<string>();
    let cursor = '0';
    do {
      const page = await this.connection.call(({ client }) => client.scan(cursor, options));
      for (const name of page.keys) {
        if (!seen.has(name)) yield name;
        seen.add(name);
      }
      cursor = page.cursor;
    } while (cursor !== '0');
  }
}

const nameOf = (namespace: string, key: string): string => `${PREFIX}${encodeURIComponent(namespace)}:${key}`;

/** Strict, since a stray `/`, `?` or `#` makes part of a password read as the host. */
function parseUrl(text: string, name: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isPlain = url?.hostname && /^(\/\d*)?$/.test(url.pathname + url.search + url.hash);
  if (isPlain && !/%(?![\da-f]{2})/i.test(text)) return url;
  throw new InputError(
    `${name} must look like redis://user:password@host:6379/0. In a password, write % / ? # as %25 %2F %3F %23.`,
  );
}

function warningsIn(info: string): string[] {
  const warnings = [];
  if (/^aof_enabled:0/m.test(info)) {
    warnings.push('Redis will lose recent moves if it stops. Set "appendonly yes" and "appendfsync always".');
  }
  // The volatile policies evict only keys that expire, and ours do not.
  if (/^maxmemory_policy:allkeys/m.test(info)) {
    warnings.push('Redis will delete games when its memory is full. Set "maxmemory-policy noeviction".');
  }
  return warnings;
}
