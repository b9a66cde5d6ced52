import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/cli/settings.js';
import { InputError } from '../../src/core/input-error.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

const DEFAULTS = {
  wordLists: {},
  databaseUrl: 'sqlite://data/tripleword.db',
  logLevel: 'info',
  healthHost: '127.0.0.1',
};
const withFile = (content: string | Buffer, env = {}) =>
  readSettings(env, dirname(scratchFile('.env', content)));

test('needs no .env', () => {
  expect(readSettings({}, scratchFolder())).toEqual(DEFAULTS);
});

test('.env.example gives the defaults, and its examples are valid', () => {
  const example = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
  expect(withFile(example)).toEqual(DEFAULTS);
  expect(withFile(example.replace(/^# (?=\w+=)/gm, ''))).toEqual({
    ...DEFAULTS,
    guildId: '123456789012345678',
    apiUrl: 'http://127.0.0.1:8080/api',
    allowVolatileStore: true,
    wordLists: {
      WORD_LISTS: 'lists',
      WORD_LIST: 'words.txt',
      WORD_LIST_ES: 'palabras.txt',
      WORD_LIST_FR: 'mots.txt',
      WORD_LIST_DE: 'woerter.txt',
    },
    shardCount: 4,
    shardIds: [0, 1],
    healthPort: 9090,
    web: { url: 'https://words.example.com', host: '127.0.0.1', port: 8080 },
  });
});

test.each([
  ['a BOM and CRLF', '\uFEFFDISCORD_TOKEN=a.B-c\r\n\r\nLOG_LEVEL=warn\r\n'],
  ['UTF-16', Buffer.from('\uFEFFDISCORD_TOKEN=a.B-c\r\nLOG_LEVEL=warn\r\n', 'utf16le')],
  ['spaces and any case', '  discord_token = a.B-c  \nLog_Level=WARN'],
  ['quotes', 'DISCORD_TOKEN=" a.B-c "\nLOG_LEVEL=“warn”'],
  ['a pasted prefix', 'DISCORD_TOKEN=Bot a.B-c\nexport LOG_LEVEL=warn # quieter'],
  ['empty values', 'WORD_LIST=\nDISCORD_TOKEN=a.B-c\nDATABASE_URL=""\nLOG_LEVEL=warn'],
])('reads a .env with %s', (_, content) => {
  expect(withFile(content)).toEqual({ ...DEFAULTS, token: 'a.B-c', logLevel: 'warn' });
});

test('keeps the backslashes of a quoted Windows path', () => {
  expect(withFile(String.raw`WORD_LIST="C:\new\real.txt"`).wordLists.WORD_LIST).toBe(
    String.raw`C:\new\real.txt`,
  );
});

test('the environment wins, unless it is empty', () => {
  const settings = withFile('DISCORD_TOKEN=file\nlog_level=warn', { DISCORD_TOKEN: '', LOG_LEVEL: 'debug' });
  expect(settings).toMatchObject({ token: 'file', logLevel: 'debug' });
});

test('drops a version and a last slash from the API address', () => {
  expect(withFile('DISCORD_API_URL=http://127.0.0.1:1/api/v10/').apiUrl).toBe('http://127.0.0.1:1/api');
});

test.each([
  'DISCORD_TOKEN',
  'DISCORD_GUILD_ID',
  'DISCORD_API_URL',
  'LOG_LEVEL',
  'SHARD_COUNT',
  'SHARD_IDS',
  'HEALTH_PORT',
  'HEALTH_HOST',
  'WEB_URL',
  'WEB_PORT',
  'WEB_HOST',
])('names a bad %s without repeating its value', (name) => {
  const read = () => withFile(`${name}=top secret`);
  expect(read).toThrow(InputError);
  expect(read).toThrow(new RegExp(`^${name} (?!.*secret).+$`));
});

test('reads shards in any order, a key and an IPv6 host', () => {
  const settings = withFile('SHARD_COUNT=12\nSHARD_IDS=10, 2 2,0,\nSTORE_KEY="a #key"\nHEALTH_HOST=::');
  expect(settings).toMatchObject({ shardIds: [0, 2, 10], storeKey: 'a #key', healthHost: '::' });
});

test.each([
  ['SHARD_IDS=0', 'SHARD_IDS needs SHARD_COUNT'],
  ['SHARD_COUNT=2\nSHARD_IDS=1,2', 'SHARD_IDS must each be from 0 to 1'],
  ['SHARD_COUNT=2\nSHARD_IDS=-1', 'such as 0,1'],
  ['SHARD_COUNT=0\nSHARD_IDS=0', /^SHARD_COUNT must be a whole number from 1 to 4096.$/],
  ['SHARD_COUNT=1.5', 'whole number'],
  ['HEALTH_PORT=65536', 'from 1 to 65535'],
  ['HEALTH_HOST=localhost:9090', 'with no port'],
  ['WEB_URL=words.example.com', 'must be a web address'],
  ['WEB_URL=https://example.com/?board=1', 'at most a plain folder'],
  ['WEB_URL=https://user:password@example.com', 'at most a plain folder'],
  [`WEB_URL=https://example.com/${'a'.repeat(200)}`, 'at most 200 characters'],
])('refuses %j', (content, cause) => {
  expect(() => withFile(content)).toThrow(cause);
});

test('refuses a WEB_URL whose host fills the file', () => {
  expect(() => withFile(`WEB_URL=https://${'a'.repeat(500_000)}?`)).toThrow('at most 200 characters');
});

test.each([
  ['abc#def', 'abc#def'],
  ['#abc', '#abc'],
  ["a=#b'#c", "a=#b'#c"],
  ['abc##def # a comment', 'abc##def'],
  ['"abc"# a comment', 'abc'],
  ['a"b"c', 'a"b"c'],
])('reads the key %s as %s', (written, key) => {
  expect(withFile(`## Secrets\nSTORE_KEY=${written}`).storeKey).toBe(key);
});

test('Latin-1 is harmless in a comment, and never becomes another key', () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');
  expect(withFile(latin1('# clé\nOTHER=é\nSTORE_KEY=a#b # à moi')).storeKey).toBe('a#b');
  expect(withFile('STORE_KEY=clé#1').storeKey).toBe('clé#1');
  expect(() => withFile(latin1('STORE_KEY=clé'))).toThrow('STORE_KEY in .env is not in UTF-8. Save');
});

test('does not hang on an address with a million slashes', () => {
  const url = `http://127.0.0.1${'/'.repeat(1e6)}api`;
  expect(readSettings({ DISCORD_API_URL: `${url}/v10/` }, scratchFolder()).apiUrl).toBe(url);
});

test('does not hang on a million blank lines', () => {
  expect(withFile(`LOG_LEVEL=warn${'\n'.repeat(1e6)}!`).logLevel).toBe('warn');
});
