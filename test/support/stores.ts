import { join } from 'node:path';
import { scratchFolder } from '../words/scratch-folder.js';

export async function freshStoreUrl() {
  return `sqlite://${join(scratchFolder(), 'test.db')}`;
}
