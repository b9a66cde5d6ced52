import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import type { LevelWithSilent } from 'pino';
import { z } from 'zod';
import { InputError } from '../core/input-error.js';
import { WORD_LIST_SETTINGS, type WordListSettings } from '../core/lexicon/list-settings.js';
import { MEGABYTE, readTextFile, UNDECODED } from '../core/text-file.js';

export interface Settings {
  token?: string;
  guildId?: string;
  apiUrl?: string;
  databaseUrl: string;
  wordLists: WordListSettings;
  logLevel: LevelWithSilent;
  shardCount?: number;
  shardIds?: number[];
  storeKey?: string;
  allowVolatileStore?: boolean;
  healthPort?: number;
  healthHost: string;
  web?: { url: string; host: string; port: number; clientSecret?: string };
}

type Variables = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MAX_SHARDS = 4096;
/** A link button's address may have 512 characters, and the ticket needs about half of them. */
const MAX_WEB_URL = 200;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, error)
    .transform(Number);
}

const host = z
  .union([z.ipv6(), z.hostname()], 'must be an address with no port, such as 127.0.0.1 or 0.0.0.0')
  .default('127.0.0.1');

/** Each setting's form. No message repeats the value: a token may have been pasted on the wrong line. */
const fields = z.object({
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ''))
    .regex(
      /^[\w.-]+$/,
      'has a character that no token has. Copy it again from the Bot page of your application',
    )
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, 'must be all digits. In Discord, turn on Developer Mode and use Copy Server ID')
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be a web address, such as http://127.0.0.1:8080/api' })
    // The client adds the version itself.
    .overwrite((url) => url.replace(/(?<!\/)\/+$/, '').replace(/\/v\d+$/, ''))
    .optional(),
  DATABASE_URL: z.string().default('sqlite://data/tripleword.db'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  SHARD_COUNT: wholeNumber(1, MAX_SHARDS).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+([\s,]+\d+)*,?$/, 'must be shard numbers with commas between, such as 0,1')
    .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))].sort((a, b) => a - b))
    .optional(),
  STORE_KEY: z.string().optional(),
  ALLOW_VOLATILE_STORE: z.stringbool('must be true or false').optional(),
  HEALTH_PORT: wholeNumber(1, 65_535).optional(),
  HEALTH_HOST: host,
  WEB_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be a web address, such as https://words.example.com',
      abort: true,
    })
    .regex(
      /^\w+:\/\/[^/?#@]+(\/[\w/.~-]*)?$/,
      'must be a host and at most a plain folder, such as https://example.com/words',
    )
    .max(MAX_WEB_URL, `must be at most ${MAX_WEB_URL} characters`)
    .optional(),
  WEB_PORT: wholeNumber(1, 65_535).default(8080),
  WEB_HOST: host,
  DISCORD_CLIENT_SECRET: z.string().optional(),
});

const schema = fields.check(({ value: { SHARD_COUNT: count, SHARD_IDS: ids }, issues }) => {
  if (issues.length > 0 || !ids || (count && ids.every((id) => id < count))) return;
  const message = count
    ? `must each be from 0 to ${count - 1}, as SHARD_COUNT is ${count}`
    : 'needs SHARD_COUNT, the number of shards in all processes together';
  issues.push({ code: 'custom', path: ['SHARD_IDS'], input: ids, message });
});

/** Reads the environment, and `.env` in `folder` for whatever the environment leaves unset. */
export function readSettings(env: Variables = process.env, folder = process.cwd()): Settings {
  const fromFile = normalised(readEnvFile(join(folder, '.env')));
  const fromEnv = normalised(env);
  // A key with a letter lost would be another key.
  const undecoded = [...Object.keys(fields.shape), ...WORD_LIST_SETTINGS].find(
    (name) => !fromEnv[name] && fromFile[name]?.includes(UNDECODED),
  );
  if (undecoded) throw new InputError(`${undecoded} in .env is not in UTF-8. Save the file as UTF-8.`);

  const variables = { ...fromFile, ...fromEnv };
  const { data, error } = schema.safeParse(variables);
  if (error) {
    throw new InputError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  }
  return {
    token: data.DISCORD_TOKEN,
    guildId: data.DISCORD_GUILD_ID,
    apiUrl: data.DISCORD_API_URL,
    databaseUrl: data.DATABASE_URL,
    wordLists: Object.fromEntries(WORD_LIST_SETTINGS.map((name) => [name, variables[name]])),
    logLevel: data.LOG_LEVEL,
    shardCount: data.SHARD_COUNT,
    shardIds: data.SHARD_IDS,
    storeKey: data.STORE_KEY,
    allowVolatileStore: data.ALLOW_VOLATILE_STORE,
    healthPort: data.HEALTH_PORT,
    healthHost: data.HEALTH_HOST,
    web: data.WEB_URL
      ? {
          url: data.WEB_URL,
          host: data.WEB_HOST,
          port: data.WEB_PORT,
          clientSecret: data.DISCORD_CLIENT_SECRET,
        }
      : undefined,
  };
}

/** The variables in a `.env` file, as dotenv reads them but for two cases where it would change a value. */
function readEnvFile(path: string): Variables {
  if (!statSync(path, { throwIfNoEntry: false })) return {};
  const text = readTextFile(path, MEGABYTE)
    // dotenv would turn the `\n` of "C:\new\words.txt" into a line break, but not within single quotes.
    .replace(/^([\w \t]+=[ \t]*)"([^"'\n]*)"/gm, "$1'$2'")
    // It would also cut the key `abc#def` short, where a shell or Compose keeps it whole.
    .replace(/^[\w \t]+=(?![ \t]*["'`]).*/gm, (line) => line.replace(/(?<=\S)#/g, '\0'));
  // The default parser takes quadratic time over blank lines.
  const variables = parse(text, { fast: true });
  return Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, value.replaceAll('\0', '#')]),
  );
}

/** Upper-cases the names, strips spaces and quotes from the values, and drops the empty ones. */
function normalised(variables: Variables): Variables {
  const entries = Object.entries(variables).map(([name, value = '']) => {
    const unquoted = value.trim().replace(/^["'“‘](.*)["'”’]$/, '$1');
    return [name.toUpperCase(), unquoted.trim()] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}
