import { InputError } from '../../core/input-error.js';
import { type Backend, type Entry, LAST_CHARACTER, PAGE_SIZE } from './backend.js';
import { RedisConnection } from './redis-connection.js';
import { sweep } from './sweep.js';

const PREFIX = 'tripleword:';
/** A sorted set of each namespace's keys follows this. SCAN would go through every key of every server. */
const INDEX_PREFIX = 'tripleword-keys:';
/** Exists once those sets hold the keys that older releases wrote too. */
const IS_INDEXED = 'tripleword-keys';
const SCAN_SIZE = 2000;

// A frozen server still holds what was sent to it, and would apply it on waking. So each change has a deadline.
const CHANGE = `
  local deadline, key, action, revision, text = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4], ARGV[5]
  local now = redis.call('TIME')
  if now[1] * 1000 + now[2] / 1000 > deadline then return redis.error_reply('ERR the write came too late') end
  if action == 'delete' then
    local deleted = redis.call('DEL', KEYS[1])
    redis.call('ZREM', KEYS[2], key)
    return deleted
  end
  if action == 'writeIfNext' then
    local stored = string.match(redis.call('GET', KEYS[1]) or '', '^(%-?%d+) ') or 0
    if tonumber(revision) ~= stored + 1 then return 0 end
  end
  redis.call('ZADD', KEYS[2], 0, key)
  redis.call('SET', KEYS[1], revision .. ' ' .. text)
  return 1`;

/** Every entry is a string at `tripleword:NAMESPACE:KEY`: its revision, a space and its text. */
export class RedisBackend implements Backend {
  #isIndexed = false;

  private constructor(
    private readonly connection: RedisConnection,
    readonly location: string,
    readonly isVolatile: boolean,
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
      const remedy = /NOAUTH|WRONGPASS|AUTH/.test(message)
        ? `Check the user and password in ${name}`
        : `Check ${name}, and that the server is running`;
      throw new InputError(`Cannot open the database ${location}. ${message.replace(/\.$/, '')}. ${remedy}.`);
    }
    return new RedisBackend(connection, location, await mayLoseKeys(connection));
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
    if (!(await this.#hasIndex())) {
      for await (const name of this.#scan(nameOf(namespace, prefix))) yield split(name)[1];
      return;
    }
    const [end, options] = [`(${prefix}${LAST_CHARACTER}`, { LIMIT: { offset: 0, count: PAGE_SIZE } }];
    for (let start = `[${prefix}`; ;) {
      const page = await this.connection.call(({ client }) =>
        client.zRangeByLex(indexOf(namespace), start, end, options),
      );
      yield* page;
      if (page.length < PAGE_SIZE) return;
      start = `(${page.at(-1)}`;
    }
  }

  async indexKeys(): Promise<void> {
    if (await this.#hasIndex()) return;
    const index = ([namespace, value]: [string, string]): Promise<unknown> =>
      this.connection.call(({ client }) => client.zAdd(indexOf(namespace), { score: 0, value }));
    await sweep(this.#scan(PREFIX), (name) => index(split(name)), PAGE_SIZE);
    await this.connection.call(({ client }) => client.set(IS_INDEXED, '1'));
  }

  async namespaces(): Promise<string[]> {
    const namespaces = new Set<string>();
    for await (const name of this.#scan(PREFIX)) namespaces.add(split(name)[0]);
    return [...namespaces];
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  async #hasIndex(): Promise<boolean> {
    return (this.#isIndexed ||=
      (await this.connection.call(({ client }) => client.exists(IS_INDEXED))) === 1);
  }

  #change(namespace: string, key: string, ...change: string[]): Promise<boolean> {
    return this.connection.call(async ({ client }, timeLeft) => {
      // The deadline is by the server's clock, which may differ from ours.
      const [seconds, microseconds] = await client.time();
      const deadline = Number(seconds) * 1000 + Number(microseconds) / 1000 + timeLeft();
      const call = {
        keys: [nameOf(namespace, key), indexOf(namespace)],
        arguments: [String(deadline), key, ...change],
      };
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

const indexOf = (namespace: string): string => INDEX_PREFIX + encodeURIComponent(namespace);

function split(name: string): [namespace: string, key: string] {
  const [, namespace = '', ...key] = name.split(':');
  return [decodeURIComponent(namespace), key.join(':')];
}

/** Strict, since a stray `/`, `?` or `#` makes part of a password read as the host. */
function parseUrl(text: string, name: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isPlain = url?.hostname && /^(\/\d*)?$/.test(url.pathname + url.search + url.hash);
  if (isPlain && !/%(?![\da-f]{2})/i.test(text)) return url;
  throw new InputError(
    `${name} must look like redis://user:password@host:6379/0. In a password, write % / ? # as %25 %2F %3F %23.`,
  );
}

/** Some hosts keep their settings to themselves, and those get the benefit of the doubt. */
async function mayLoseKeys(connection: RedisConnection): Promise<boolean> {
  const info = await connection.call(({ client }) => client.info()).catch(() => '');
  // The volatile policies evict only keys that expire, and ours do not.
  return /^(aof_enabled:0|maxmemory_policy:allkeys)/m.test(info);
}
