import { channelAt, channelKey, type ChannelRef } from '../../../platform/caller.js';
import type { Tournament } from '../schema.js';
import { boardsOf, isClosed } from '../tournament.js';
import { announce } from './announce.js';
import type { JobDependencies } from './dependencies.js';
import { openGames } from './open-games.js';
import { boardKey, watchGames } from './watch-games.js';

/** Runs each tournament's jobs when it changes, at start-up, and after an outage or a save that failed. */
export function runTournaments(dependencies: JobDependencies): void {
  const { events, jobs } = dependencies;
  const opening = openGames(dependencies);
  const watching = watchGames(dependencies);
  const announcing = announce(dependencies);

  function wake(event: Tournament, before?: Tournament): void {
    for (const job of [opening, announcing]) job.wake(channelKey(event.channel));
    for (const board of boardsOf(event)) {
      const [was, is] = [before, event].map((each) => each?.rounds[board.round - 1]?.[board.board - 1]);
      if (was !== is && board.thread?.state === 'playing') watching.wake(boardKey(event, board));
    }
  }

  const resuming = jobs.define({
    name: 'resume a tournament',
    async step(key) {
      const event = await events.find(channelAt(key));
      if (event) wake(event);
    },
    async resume() {
      for await (const event of events.all()) if (!isClosed(event)) wake(event);
    },
  });
  events
    .on('changed', wake)
    .on('saveFailed', (channel: ChannelRef) => resuming.retryLater(channelKey(channel)));
}
