// an-array-of-spanish-words (MIT), with model-written amendments.
import { readPackageFile, type Source } from '../word-sources.js';
import { amend } from './amend.js';

export async function read(): Promise<Source<Iterable<string>>> {
  const json = await readPackageFile('an-array-of-spanish-words');
  return amend('es', { contents: [json], parse: () => JSON.parse(json.toString()) as string[] });
}
