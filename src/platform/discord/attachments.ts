import { MAX_RECORD_BYTES } from '../../core/notation/parse-gcg.js';
import { SECOND } from '../../core/rules/durations.js';
import { MEGABYTE } from '../../core/text-file.js';
import type { Refusal } from '../locales/index.js';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIME_LIMIT = 20 * SECOND;

const TOO_BIG: Refusal = { refused: 'file-too-big', megabytes: MAX_RECORD_BYTES / MEGABYTE };
const UNAVAILABLE: Refusal = { refused: 'file-unavailable' };

/** Fetches a user's game record from Discord's own hosts, or from the API's, where the sandbox keeps them. */
export async function fetchAttachment(
  { url, size }: { url: string; size: number },
  apiUrl: string,
): Promise<Uint8Array | Refusal> {
  if (size > MAX_RECORD_BYTES) return TOO_BIG;
  const origins = [...DISCORD_ORIGINS, new URL(apiUrl).origin];
  if (!URL.canParse(url) || !origins.includes(new URL(url).origin)) return UNAVAILABLE;
  return download(url).catch(() => UNAVAILABLE);
}

async function download(url: string): Promise<Uint8Array | Refusal> {
  const { ok, body } = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIME_LIMIT) });
  if (!ok || !body) return UNAVAILABLE;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) {
    length += chunk.length;
    if (length > MAX_RECORD_BYTES) return TOO_BIG;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
