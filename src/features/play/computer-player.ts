import type { WordList } from '../../core/lexicon/word-list.js';
import type { Action } from '../../core/rules/act.js';
import type { Level } from '../../core/rules/choices.js';
import { isHuman, usesChallengeRules } from '../../core/rules/game.js';
import { phoniesAmong } from '../../core/rules/legality.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { awaitsVerdict, stateOf } from '../../core/rules/state.js';
import { type SeatView, viewOf } from '../../core/rules/view.js';
import { channelAt, channelKey, type ChannelRef } from '../../platform/caller.js';
import type { Job } from '../../platform/jobs/job.js';
import type { Platform } from '../../platform/platform.js';
import { acting } from './game-steps.js';
import type { TableRepository } from './tables/table-repository.js';
import { isStopped, running, type Table } from './tables/table.js';

interface PendingTurn {
  view: SeatView;
  /** How well to play. Without a level, the seat just passes. */
  level?: Level;
}

/**
 * Takes the turns of computers, and of seats that are away. It thinks outside the channel's queue, so its answer
 * may be stale, and dropped.
 */
export class ComputerPlayer {
  readonly #job: Job;

  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
  ) {
    this.#job = platform.jobs.define({
      name: 'take the computer’s turn',
      step: (key) => this.#takeTurns(channelAt(key)),
    });
    const follow = (table: Table): void => pendingTurnAt(table) && this.#job.wake(channelKey(table.channel));
    tables.on('changed', follow).on('resumed', follow);
  }

  /** Resolves when it is a person's turn again. */
  reply(channel: ChannelRef): Promise<void> {
    return this.#job.run(channelKey(channel));
  }

  async #takeTurns(channel: ChannelRef): Promise<void> {
    for (let pending; (pending = pendingTurnAt(await this.tables.find(channel)));) {
      const words = await this.platform.wordLists.of(pending.view.settings);
      if (!isRefusal(words)) await this.#move(channel, pending, words);
      // The clocks' job keeps trying a stopped game's list, and the change on its return wakes this one.
      else if (isStopped(await this.tables.refresh(channel))) return;
      else throw new Error('The word list could not be loaded for the computer.');
    }
  }

  async #move(channel: ChannelRef, pending: PendingTurn, words: WordList): Promise<void> {
    const { view } = pending;
    const action = await this.#decide(pending, words);
    const step = acting(view, action, view.away[view.seat] && 'stand-in');
    const result = await this.tables.change(channel, `computer.${view.turn}`, step);
    if (isRefusal(result) && !['stale', 'game-over', 'no-game', 'not-started'].includes(result.refused)) {
      throw new Error(`The computer's move was refused as ${result.refused}.`);
    }
  }

  async #decide({ view, level }: PendingTurn, words: WordList): Promise<Action> {
    const { random, engines } = this.platform;
    if (!level) return { type: 'pass' };
    if (usesChallengeRules(view) && phoniesAmong(view.challengeable?.play.words ?? [], words.has).length > 0)
      return { type: 'challenge' };
    return awaitsVerdict(view)
      ? { type: 'pass' }
      : engines.choose(view, level, random(2 ** 31), words.lexicon);
  }
}

/** The turn that the bot has to take at a table, if any. */
export function pendingTurnAt(stored: Table | undefined): PendingTurn | undefined {
  const table = running(stored);
  if (isRefusal(table)) return undefined;
  const { toMove: seat, away } = stateOf(table.game);
  const player = table.game.players[seat];
  if (!player || (isHuman(player) && !away[seat])) return undefined;
  const standIn = away[seat] === 'computer' ? 'casual' : undefined;
  return { view: viewOf(table.game, seat), level: isHuman(player) ? standIn : player.level };
}
