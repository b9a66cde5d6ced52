import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { InputError } from './input-error.js';

export const MEGABYTE = 1024 * 1024;

const SAMPLE_BYTES = 4096;
// eslint-disable-next-line no-control-regex
const BINARY = /[\x00-\x08]/;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission is denied',
};

/** Reads text in any encoding that editors commonly save, and ends every line with `\n`. */
export function readTextFile(path: string, maxBytes: number): string {
  try {
    const text = decode(readBytes(path, maxBytes));
    if (BINARY.test(text)) throw new Error('it is not plain text; unpack it or save it as text');
    return text.replace(/\r\n?/g, '\n');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`, { cause });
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

function decode(bytes: Buffer): string {
  const utf16 = utf16Order(bytes);
  const text = utf16
    ? new TextDecoder(utf16).decode(bytes)
    : bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
  // Files that were joined together have byte-order marks in the middle too.
  return text.replace(/\uFEFF|^ï»¿/g, '');
}

/** With no byte-order mark, UTF-16 shows itself by the zero beside each Latin character. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}
