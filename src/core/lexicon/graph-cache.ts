import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { type Graph, sharedGraph } from './graph.js';

/** A word list, ready to search. */
export interface Compiled {
  /** A hash of what it was compiled from. */
  id: string;
  graph: Graph;
  size: number;
  skippedLines: number;
}

export type Contents = Omit<Compiled, 'id'>;

const ID_LENGTH = 24;
// A file is a checksum, the two counts, and the graph.
const CHECKSUM_BYTES = 32;
const HEADER_BYTES = CHECKSUM_BYTES + 8;

/** What `compile` made of the same `inputs` before, or else makes now. A cache that fails only costs time. */
export async function cached(
  inputs: (string | Buffer)[],
  compile: () => Promise<Contents>,
): Promise<Compiled> {
  const id = digest(inputs).toString('hex').slice(0, ID_LENGTH);
  const path = join(envPaths('tripleword', { suffix: '' }).cache, `${id}.graph`);
  const found = await read(path).catch(() => undefined);
  if (found) return { ...found, id };
  const compiled = await compile();
  await write(path, compiled).catch(() => undefined);
  return { ...compiled, id };
}

async function read(path: string): Promise<Contents | undefined> {
  const file = await open(path);
  try {
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    const counts = new Uint32Array(2);
    const graph = sharedGraph(((await file.stat()).size - HEADER_BYTES) / Uint32Array.BYTES_PER_ELEMENT);
    await file.readv([checksum, counts, graph]);
    const [size = 0, skippedLines = 0] = counts;
    return checksum.equals(digest([counts, graph])) ? { graph, size, skippedLines } : undefined;
  } finally {
    await file.close();
  }
}

/** Others may be reading or writing the same file, so it appears whole or not at all. */
async function write(path: string, { graph, size, skippedLines }: Contents): Promise<void> {
  const body = [Uint32Array.of(size, skippedLines), graph];
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, [digest(body), ...body.map(({ buffer }) => new Uint8Array(buffer))]);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

function digest(parts: (string | NodeJS.ArrayBufferView)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
}
