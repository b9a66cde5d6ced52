import { copy } from '../platform/store/copy.js';
import { readSettings } from './settings.js';

export async function copyStore(fromUrl: string, toUrl: string): Promise<void> {
  const { storeKey } = readSettings();
  const { count, from, to } = await copy(fromUrl, toUrl, storeKey);
  const records = `${count} ${count === 1 ? 'record' : 'records'}`;
  console.log(`Copied ${records} from ${from} to ${to}${storeKey ? ', encrypted with STORE_KEY' : ''}.`);
}
