import { viewOf } from '../../../core/rules/view.js';
import { channelAt, channelKey, type ChannelRef } from '../../../platform/caller.js';
import type { Job } from '../../../platform/jobs/job.js';
import { absenceIn, TIME_TO_SHOW_UP } from '../results.js';
import type { Tournament } from '../schema.js';
import { atGame, loseThread, recordGame, withPairing } from '../tournament-steps.js';
import { type Board, boardAt, type BoardRef, gameIdOf, isLive, threadOf } from '../tournament.js';
import { stoppedMessage } from '../views.js';
import { endOfWait, type JobDependencies, publicTextOf } from './dependencies.js';

const GAMES_AT_A_TIME = 8;

export const boardKey = ({ channel }: Tournament, { round, board }: BoardRef): string =>
  `${channelKey(channel)}/${round}/${board}`;

/**
 * Keeps each pairing in step with its game: forfeits those who do not show up, and stops a game whose pairing has been
 * decided without it. The result is stored first, so a crash cannot turn a forfeit into an abandoned game.
 */
export function watchGames(dependencies: JobDependencies): Job {
  const { events, play, publisher, background, jobs, time } = dependencies;

  async function step(key: string): Promise<number | void> {
    const [round = 0, number = 0] = key.split('/').slice(2).map(Number);
    const event = await events.find(channelAt(key));
    const board = event && boardAt(event, { round, board: number });
    const thread = board && threadOf(event, board);
    if (!thread || board.thread?.state !== 'playing') return;

    const id = gameIdOf(event, board);
    if (board.result && (await play.matches.abandon(thread, id)))
      background.run('say why a game was stopped', explainStop(event, board, thread));
    const game = await play.matches.find(thread, id);
    if (!game) return void (await events.change(event, (latest) => loseThread(latest, id)));
    const view = viewOf(game);
    if (view.ending) return void (await events.change(event, (latest) => recordGame(latest, view)));
    if (!isLive(event)) return;

    const absence = absenceIn(view);
    const dueAt = endOfWait(dependencies, absence?.since ?? time.now(), TIME_TO_SHOW_UP);
    if (!absence || time.now() < dueAt) return dueAt;
    await events.change(event, (latest) =>
      atGame(latest, id, (now) =>
        now.result
          ? latest
          : withPairing(latest, now, { result: { type: 'forfeit', losers: absence.seats } }),
      ),
    );
  }

  async function explainStop(event: Tournament, board: Board, thread: ChannelRef): Promise<void> {
    const text = await publicTextOf(dependencies, event);
    await play.announcer.postLastResult(thread);
    await publisher.post(text, thread, stoppedMessage(text, event, board), {
      subject: [gameIdOf(event, board), 'stopped'],
    });
  }

  return jobs.define({ name: 'watch a tournament game', step, concurrency: GAMES_AT_A_TIME });
}
