import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { SECOND } from '../../src/core/rules/durations.js';
import { TILE_SETS } from '../../src/core/tilesets/index.js';
import type { Language } from '../../src/core/tilesets/tile-set.js';
import { scratchFolder } from '../rig/child.js';
import { show } from './figures.js';
import type { Costs } from './word-list-costs.js';

const SCRIPT = fileURLToPath(new URL('word-list-costs.js', import.meta.url));
const AIMS: Partial<Record<Language, { seconds?: number; megabytes?: number }>> = {
  en: {},
  es: { seconds: 5 },
  fr: {},
  ca: {},
  pl: { megabytes: 500 },
};

/** Measures the first use of each built-in list, and a later one, each in a new process. Linux only. */
export async function benchWordLists(): Promise<void> {
  const env = { ...process.env, XDG_CACHE_HOME: scratchFolder() };
  const measure = async (language: string): Promise<Costs> =>
    JSON.parse((await promisify(execFile)(process.execPath, [SCRIPT, language], { env })).stdout) as Costs;
  const atMost = (most?: number): { most: number } | undefined => (most ? { most } : undefined);

  for (const [language, aim] of Object.entries(AIMS)) {
    const first = await measure(language);
    const cached = await measure(language);
    console.log(`Word list: ${TILE_SETS[language as Language].distribution}, whole process`);
    show('first use, CPU time', first.cpu / SECOND, 's', atMost(aim.seconds));
    show('first use, peak memory', first.peak, 'MB', atMost(aim.megabytes));
    show('first use, longest stall of the main thread', first.stall, 'ms');
    show('cached, CPU time', cached.cpu / SECOND, 's');
    show('cached, peak memory', cached.peak, 'MB');
  }
}
