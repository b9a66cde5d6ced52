import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 512;
const BLOCK_BYTES = 4096;

/** What searches have learnt of a file, which spares later ones most of their reads. */
interface Index {
  blocks: number;
  /** By block, the first line that starts in it or after it. */
  firstLines: Map<number, string>;
}

/** By path. */
const indexes = new Map<string, Index>();
const buffer = Buffer.alloc(BLOCK_BYTES);

// Reads are synchronous: each takes microseconds, far less than a trip through the thread pool, and no file
// stays open while other work runs.

/** The line of an ASCII file that starts at `offset`. */
export const lineAt = (path: string, offset: number): string =>
  withFile(path, (file) => readToLineEnd(file, offset));

/** The lines of a sorted ASCII file that start with `prefix`, found by binary search. It must never change. */
export const linesStartingWith = (path: string, prefix: string): string[] =>
  withFile(path, (file) => {
    const index = indexes.get(path) ?? {
      blocks: Math.ceil(fstatSync(file).size / BLOCK_BYTES),
      firstLines: new Map(),
    };
    indexes.set(path, index);
    const lines: string[] = [];
    for (const line of linesFrom(file, lastBlockBefore(file, index, prefix))) {
      if (line.startsWith(prefix)) lines.push(line);
      else if (line > prefix) break;
    }
    return lines;
  });

/** The last block whose first line sorts before `text`, or else the first block. */
function lastBlockBefore(file: number, { blocks, firstLines }: Index, text: string): number {
  let [low, high] = [0, blocks - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const line = firstLines.get(middle) ?? readToLineEnd(file, firstLineStart(file, middle));
    firstLines.set(middle, line);
    if (line !== '' && line < text) low = middle;
    else high = middle - 1;
  }
  return low;
}

const firstLineStart = (file: number, block: number): number =>
  block === 0 ? 0 : block * BLOCK_BYTES + readToLineEnd(file, block * BLOCK_BYTES - 1).length;

function* linesFrom(file: number, block: number): Generator<string> {
  let rest = '';
  for (
    let offset = firstLineStart(file, block), text;
    (text = read(file, offset, BLOCK_BYTES));
    offset += BLOCK_BYTES
  ) {
    const lines = (rest + text).split('\n');
    rest = lines.pop()!;
    yield* lines;
  }
  if (rest) yield rest;
}

const read = (file: number, offset: number, length: number): string =>
  buffer.toString('latin1', 0, readSync(file, buffer, 0, length, offset));

function readToLineEnd(file: number, offset: number): string {
  const text = read(file, offset, CHUNK_BYTES);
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
