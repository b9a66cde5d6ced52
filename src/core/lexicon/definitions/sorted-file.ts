import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 512;

// Reads are synchronous: each takes microseconds, far less than a trip through the thread pool, and no file
// stays open while other work runs.

/** The line of an ASCII file that starts at `offset`. */
export const lineAt = (path: string, offset: number): string =>
  withFile(path, (file) => readToLineEnd(file, offset));

/** The lines of a sorted ASCII file that start with `prefix`, found by binary search. */
export const linesStartingWith = (path: string, prefix: string): string[] =>
  withFile(path, (file) => {
    const lines: string[] = [];
    let offset = firstLineNotBefore(file, prefix);
    for (;;) {
      const line = readToLineEnd(file, offset);
      if (line === '' || !line.startsWith(prefix)) return lines;
      lines.push(line);
      offset += line.length + 1;
    }
  });

function firstLineNotBefore(file: number, text: string): number {
  let low = 0;
  let high = fstatSync(file).size;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const line = readToLineEnd(file, nextLineStart(file, middle));
    if (line !== '' && line < text) low = middle + 1;
    else high = middle;
  }
  return nextLineStart(file, low);
}

const nextLineStart = (file: number, offset: number): number =>
  offset === 0 ? 0 : offset + readToLineEnd(file, offset - 1).length;

function readToLineEnd(file: number, offset: number): string {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const text = buffer.toString('latin1', 0, readSync(file, buffer, 0, CHUNK_BYTES, offset));
  const end = text.indexOf('\n');
  if (end >= 0) return text.slice(0, end);
  return text.length < CHUNK_BYTES ? text : text + readToLineEnd(file, offset + CHUNK_BYTES);
}

function withFile<Result>(path: string, read: (file: number) => Result): Result {
  const file = openSync(path, 'r');
  try {
    return read(file);
  } finally {
    closeSync(file);
  }
}
