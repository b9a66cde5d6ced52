import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { InputError } from '../../src/input-error.js';
import { MEGABYTE, readTextFile } from '../../src/text-file.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

const TEXT = 'café\nzoo\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a BOM', `\uFEFF${TEXT}`],
  ['UTF-16 LE', utf16(TEXT)],
  ['UTF-16 LE with a BOM', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 BE', utf16(TEXT).swap16()],
  ['UTF-16 BE with a BOM', utf16(`\uFEFF${TEXT}`).swap16()],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
  ['CRLF', 'café\r\nzoo\r\n'],
  ['CR', 'café\rzoo\r'],
])('reads %s', (_, content) => {
  expect(readTextFile(scratchFile('file.txt', content), MEGABYTE)).toBe(TEXT);
});

test.each([
  ['no such file', () => `${scratchFolder()}/missing.txt`],
  ['a folder', scratchFolder],
  ['not plain text', () => scratchFile('file.gz', gzipSync(TEXT))],
  ['over the limit of 1 MB', () => scratchFile('file.txt', 'a'.repeat(MEGABYTE + 1))],
])('names the cause: %s', (cause, makePath) => {
  const path = makePath();
  expect(() => readTextFile(path, MEGABYTE)).toThrow(InputError);
  expect(() => readTextFile(path, MEGABYTE)).toThrow(cause);
});
