import { channelAt, channelKey } from '../../platform/caller.js';
import { MARKDOWN } from '../../platform/discord/markdown.js';
import { truncate } from '../../platform/discord/message.js';
import type { Platform } from '../../platform/platform.js';
import { withLocalNames } from '../play/describe.js';
import type { PlayFeature } from '../play/index.js';
import type { Table } from '../play/tables/table.js';
import { lobbyCatalogue, type Messages } from './messages/index.js';

const MAX_THREAD_NAME = 100;

export const threadNameFor = ({ lobby }: Messages, [first = '', ...others]: string[]): string =>
  truncate(lobby.threadName(first, others), MAX_THREAD_NAME);

/** Names a thread for all of its players once their game starts, if they were not known when it was opened. */
export function renameThreads({ jobs, publisher }: Platform, { tables, services }: PlayFeature): void {
  async function step(key: string): Promise<void> {
    const channel = channelAt(key);
    const table = await tables.find(channel);
    if (!table?.game || !table.renamesThread) return;
    const text = await lobbyCatalogue.load(await services.games.publicLocale(channel), MARKDOWN);
    const names = withLocalNames(text, table.game).players.map(({ name }) => name);
    await publisher.renameThread(channel, threadNameFor(text, names));
    await tables.change(channel, 'rename', (latest) =>
      latest?.game ? { ...latest, renamesThread: undefined } : { refused: 'no-game' },
    );
  }

  const job = jobs.define({ name: 'rename a thread', step });
  const follow = (table: Table): void => {
    if (table.game && table.renamesThread) job.wake(channelKey(table.channel));
  };
  tables.on('changed', follow).on('resumed', follow);
}
