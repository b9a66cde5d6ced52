import type { WordLists } from '../lexicon/word-lists.js';
import type { Action, World } from '../rules/act.js';
import { isHuman, isTournament } from '../rules/game.js';
import type { Level } from '../rules/game.js';
import { phoniesAmong } from '../rules/legality.js';
import { isRefusal } from '../rules/refusal.js';
import { awaitsVerdict, stateOf } from '../rules/state.js';
import { view } from '../rules/view.js';
import type { SeatView } from '../rules/view.js';
import { acting, running } from './game-steps.js';
import { Queues } from '../queues.js';
import { keyOf } from './table.js';
import type { ChannelRef, Table } from './table.js';
import type { TableRepository } from './table-repository.js';
import type { EnginePool } from '../engine/pool.js';

interface PendingTurn {
  seen: SeatView;
  /** How well to play. Without a level, the seat just passes. */
  level?: Level;
}

/**
 * Takes the turns of computers, and of seats that are away. It thinks outside the channel's queue, so its answer
 * may be stale, and dropped.
 */
export class ComputerPlayer {
  readonly #queues = new Queues();

  constructor(
    private readonly tables: TableRepository,
    private readonly engines: EnginePool,
    private readonly surroundings: Pick<World, 'random'> & { wordLists: WordLists },
  ) {}

  /** Resolves when it is a human's turn again, with whether there was anything to do. */
  async reply(table: Table): Promise<boolean> {
    const first = pendingTurnAt(table);
    // A game whose word list has gone waits for it.
    if (!first || isRefusal(await this.surroundings.wordLists.get(first.seen.settings.language)))
      return false;
    const { channel } = table;
    await this.#queues.run(keyOf(channel), async () => {
      let pending;
      while ((pending = pendingTurnAt(await this.tables.find(channel)))) await this.#move(channel, pending);
    });
    return true;
  }

  async #move(channel: ChannelRef, pending: PendingTurn): Promise<void> {
    const { seen } = pending;
    const action = await this.#decide(pending);
    const step = acting(seen, action, seen.away[seen.seat] && 'stand-in');
    const result = await this.tables.change(channel, `computer.${seen.turn}`, step);
    if (isRefusal(result) && !['stale', 'game-over', 'no-game', 'not-started'].includes(result.refused)) {
      throw new Error(`The computer's move was refused as ${result.refused}.`);
    }
  }

  async #decide({ seen, level }: PendingTurn): Promise<Action> {
    const { random, wordLists } = this.surroundings;
    const words = await wordLists.get(seen.settings.language);
    if (isRefusal(words)) throw new Error('The game has no word list.');
    if (!level) return { type: 'pass' };
    if (isTournament(seen) && phoniesAmong(seen.challengeable?.play.words ?? [], words.has).length > 0)
      return { type: 'challenge' };
    return awaitsVerdict(seen)
      ? { type: 'pass' }
      : this.engines.choose(seen, level, random(2 ** 31), words.lexicon);
  }
}

function pendingTurnAt(stored: Table | undefined): PendingTurn | undefined {
  const table = running(stored);
  if (isRefusal(table)) return undefined;
  const { toMove: seat, away } = stateOf(table.game);
  const player = table.game.players[seat];
  if (!player || (isHuman(player) && !away[seat])) return undefined;
  const standIn = away[seat] === 'computer' ? 'casual' : undefined;
  return { seen: view(table.game, seat), level: isHuman(player) ? standIn : player.level };
}
