import type { Action, World } from '../rules/act.js';
import { isHuman, isTournament } from '../rules/game.js';
import type { Level } from '../rules/game.js';
import { phoniesAmong } from '../rules/legality.js';
import { isRefusal } from '../rules/refusal.js';
import { awaitsVerdict, standingOf } from '../rules/standing.js';
import { view } from '../rules/view.js';
import type { SeatView } from '../rules/view.js';
import { acting, running } from './playing.js';
import { Queues } from './queues.js';
import { keyOf } from './table.js';
import type { Place, Table } from './table.js';
import type { Tables } from './tables.js';
import type { Thinkers } from './thinkers.js';

interface Duty {
  seen: SeatView;
  /** Without one, the seat just passes. */
  level?: Level;
}

/**
 * Takes the turns of computers, and of seats that are away. It thinks outside the channel's queue, so its answer
 * may be stale, and dropped.
 */
export class Opponent {
  readonly #queues = new Queues();

  constructor(
    private readonly tables: Tables,
    private readonly thinkers: Thinkers,
    private readonly surroundings: Pick<World, 'random' | 'isWord'>,
  ) {}

  /** Resolves when it is a human's turn again, with whether there was anything to do. */
  async reply(table: Table): Promise<boolean> {
    if (!dutyAt(table)) return false;
    const { place } = table;
    await this.#queues.run(keyOf(place), async () => {
      let duty;
      while ((duty = dutyAt(await this.tables.find(place)))) await this.#move(place, duty);
    });
    return true;
  }

  async #move(place: Place, duty: Duty): Promise<void> {
    const { seen } = duty;
    const action = await this.#decide(duty);
    const result = await this.tables.change(place, `computer.${seen.turn}`, acting(seen, action));
    if (isRefusal(result) && !['stale', 'game-over', 'no-game', 'not-started'].includes(result.refused)) {
      throw new Error(`The computer's move was refused as ${result.refused}.`);
    }
  }

  async #decide({ seen, level }: Duty): Promise<Action> {
    const { random, isWord } = this.surroundings;
    if (!level) return { type: 'pass' };
    if (isTournament(seen) && phoniesAmong(seen.fresh?.play.words ?? [], isWord).length > 0)
      return { type: 'challenge' };
    return awaitsVerdict(seen) ? { type: 'pass' } : this.thinkers.choose(seen, level, random(2 ** 31));
  }
}

function dutyAt(stored: Table | undefined): Duty | undefined {
  const table = running(stored);
  if (isRefusal(table)) return undefined;
  const { toMove: seat, away } = standingOf(table.game);
  const player = table.game.players[seat];
  if (!player || (isHuman(player) && !away[seat])) return undefined;
  const standIn = away[seat] === 'computer' ? 'casual' : undefined;
  return { seen: view(table.game, seat), level: isHuman(player) ? standIn : player.level };
}
