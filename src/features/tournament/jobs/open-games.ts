import { MINUTE } from '../../../core/rules/durations.js';
import { isRefusal } from '../../../core/rules/refusal.js';
import { channelAt, type ChannelRef } from '../../../platform/caller.js';
import { BlockedError, type Job } from '../../../platform/jobs/job.js';
import { removeChannel } from '../../../platform/platform.js';
import type { Tournament } from '../schema.js';
import { atGame, loseThread, withNotice, withPairing } from '../tournament-steps.js';
import { type Board, boardAt, boardsOf, BREAK, gameIdOf, needsStarting, threadOf } from '../tournament.js';
import { threadGreeting, threadName } from '../views.js';
import { endOfWait, type JobDependencies, publicTextOf } from './dependencies.js';

const ORIGIN = 'tournament:';
/** Players are waiting, so a refused thread is tried again sooner than a job would. */
const RETRY_THREADS = MINUTE;

/** The channel of the tournament that started a game, if one did. */
export const channelOfOrigin = ({ guildId }: ChannelRef, origin = ''): ChannelRef | undefined =>
  origin.startsWith(ORIGIN) ? { guildId, channelId: origin.slice(ORIGIN.length) } : undefined;

/**
 * Ends each break, and gives each pairing its thread and its game, one at a time. A thread is stored before its game
 * starts, so a crash can leave an empty thread but never a second game. Its keys are channels.
 */
export function openGames(dependencies: JobDependencies): Job {
  const { events, tournaments, play, publisher, jobs, time, log } = dependencies;

  async function step(key: string): Promise<number | undefined> {
    for (;;) {
      const event = await events.find(channelAt(key));
      if (!event || jobs.isStopped) return undefined;
      if (event.breakFrom !== undefined) {
        const dueAt = endOfWait(dependencies, event.breakFrom, BREAK);
        if (time.now() < dueAt) return dueAt;
        await tournaments.openRound(event);
        return undefined;
      }
      const board = boardsOf(event).find(needsStarting);
      if (!board) return undefined;
      const thread = threadOf(event, board);
      try {
        await (thread ? startGame(event, board, thread) : openThread(event, board));
      } catch (err) {
        if (!(err instanceof BlockedError)) throw err;
        log.warn({ err, ...event.channel }, 'Could not open a thread for a tournament');
        await events.change(event, reportBlocked);
        return time.now() + RETRY_THREADS;
      }
    }
  }

  async function openThread(event: Tournament, board: Board): Promise<unknown> {
    const text = await publicTextOf(dependencies, event);
    const thread = await publisher.openThread(
      text,
      event.channel,
      threadName(text, event, board),
      event.threadType,
    );
    if (!thread) return removeChannel(dependencies, event.channel);
    return events.change(event, (latest) =>
      withPairing(latest, board, { thread: { id: thread.channelId, state: 'open' } }),
    );
  }

  async function startGame(event: Tournament, board: Board, thread: ChannelRef): Promise<unknown> {
    const id = gameIdOf(event, board);
    const hasStarted =
      !!(await play.matches.find(thread, id)) || (!board.result && (await begin(event, board, thread)));
    return events.change(event, (latest) =>
      hasStarted
        ? atGame(latest, id, (now) =>
            now.thread?.state === 'open'
              ? withPairing(latest, now, { thread: { ...now.thread, state: 'playing' } })
              : latest,
          )
        : loseThread(latest, id),
    );
  }

  /** False if the thread has been deleted or taken for another game, or if the pairing has been decided. */
  async function begin(seen: Tournament, board: Board, thread: ChannelRef): Promise<boolean> {
    const [id, text] = [gameIdOf(seen, board), await publicTextOf(dependencies, seen)];
    const exists = await publisher
      .post(text, thread, threadGreeting(text, seen, board), { subject: [id, 'greeting'] })
      .catch((error: unknown) => {
        // One locked thread must not hold up the games after it.
        if (error instanceof BlockedError) return true;
        throw error;
      });
    // A player may have left, or been forgotten, while that was being sent.
    const event = exists && (await events.find(seen.channel));
    if (!event || event.id !== seen.id || boardAt(event, board)?.result) return false;
    const players = board.players
      .map((player) => event.players[player]!)
      .map(({ id, name }) => ({ id, name }));
    const origin = ORIGIN + event.channel.channelId;
    return !isRefusal(await play.matches.start(thread, { id, players, settings: event.settings, origin }));
  }

  return jobs.define({ name: 'open a tournament’s games', step });
}

function reportBlocked(event: Tournament): Tournament {
  const round = event.rounds.length;
  return event.blockedRound === round
    ? event
    : withNotice({ ...event, blockedRound: round }, { type: 'no-threads', round });
}
