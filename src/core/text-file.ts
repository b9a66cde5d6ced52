import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './input-error.js';

export const MEGABYTE = 1024 * 1024;

/** What stands in decoded text for a byte that was not valid, such as a Latin-1 `é`. */
export const UNDECODED = '\uFFFD';

// eslint-disable-next-line no-control-regex
const BINARY = /[\x00-\x08]/;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission is denied',
};

/**
 * The text of UTF-8 bytes, or of UTF-16 with a byte-order mark, with `\n` for every line end. A byte that is not
 * valid becomes `UNDECODED`: only the parser knows whether it matters, as it does in a key and not in a comment.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, 'utf-8');
  if (BINARY.test(text)) throw new InputError('It is not plain text. Unpack it, or save it as UTF-8 text.');
  // Files that were joined together have byte-order marks in the middle too.
  return text.replaceAll('\uFEFF', '').replace(/\r\n?/g, '\n');
}

/** The text of a file, or an `InputError` that names the file and the cause. */
export const readTextFile = (path: string, maxBytes: number): string =>
  reading(path, () => decodeText(readBytes(path, maxBytes)));

/** The bytes of a file, or an `InputError` that names the file and the cause. */
export const readFileBytes = (path: string, maxBytes: number): Buffer =>
  reading(path, () => readBytes(path, maxBytes));

/** Runs `read`, and turns its failure into an `InputError` that names the path and the cause. */
export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const reason = cause instanceof InputError ? `. ${message}` : `: ${CAUSES[code] ?? message}.`;
    throw new InputError(`Cannot read ${path}${reason}`, { cause });
  }
}

function readBytes(path: string, maxBytes: number): Buffer {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error('it is a folder, not a file');
  // A device or a pipe has no size to check, and may never end.
  if (!stats.isFile()) throw new Error('it is not an ordinary file');
  if (stats.size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / MEGABYTE} MB`);
  return readFileSync(path);
}
