import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.js';
import { decodeText, MEGABYTE, readTextFile, UNDECODED } from '../../src/core/text-file.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

const TEXT = 'café\nzoo\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a BOM', `\uFEFF${TEXT}`],
  ['UTF-16 LE with a BOM', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 BE with a BOM', utf16(`\uFEFF${TEXT}`).swap16()],
  ['two joined files', '\uFEFFcafé\n\uFEFFzoo\n'],
  ['CRLF', 'café\r\nzoo\r\n'],
  ['CR', 'café\rzoo\r'],
])('reads %s', (_, content) => {
  expect(readTextFile(scratchFile('file.txt', content), MEGABYTE)).toBe(TEXT);
});

test('marks a byte that is not UTF-8, and keeps the rest', () => {
  expect(decodeText(Buffer.from(TEXT, 'latin1'))).toBe(`caf${UNDECODED}\nzoo\n`);
});

test.each([
  ['save it as UTF-8', () => scratchFile('no-bom.txt', utf16(TEXT))],
  ['no such file', () => `${scratchFolder()}/missing.txt`],
  ['a folder', scratchFolder],
  ['not plain text', () => scratchFile('file.gz', gzipSync(TEXT))],
  ['over the limit of 1 MB', () => scratchFile('file.txt', 'a'.repeat(MEGABYTE + 1))],
])('names the cause: %s', (cause, makePath) => {
  const path = makePath();
  expect(() => readTextFile(path, MEGABYTE)).toThrow(InputError);
  expect(() => readTextFile(path, MEGABYTE)).toThrow(cause);
});
