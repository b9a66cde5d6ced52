import { abandon } from '../rules/act.js';
import { isHuman } from '../rules/game.js';
import type { Game, Human } from '../rules/game.js';
import { stateOf } from '../rules/state.js';
import { DAY } from '../rules/durations.js';
import { inGame } from './playing.js';
import { lastActiveAt } from './table.js';
import type { GameTable } from './table.js';
import type { Step } from './table-repository.js';

/** The humans who are not away, and have yet to agree that the game should end. */
export function holdouts({ game, votes }: GameTable): Human[] {
  const { away } = stateOf(game);
  return humansIn(game).filter((human) => !votes.includes(human.id) && !away[game.players.indexOf(human)]);
}

/** Abandons the game if this user may, or else records their vote. */
export function abandoning(gameId: string, userId: string, isModerator: boolean): Step<GameTable> {
  return inGame(gameId, (table, world) => {
    const { game, votes } = table;
    const abandoned = { ...table, game: abandon(game, world) };
    if (isModerator || isDeserted(table, world.now)) return abandoned;
    if (!humansIn(game).some(({ id }) => id === userId)) return { refused: 'not-playing' };

    const voted = { ...table, votes: [...votes, userId] };
    if (holdouts(voted).length === 0) return abandoned;
    return votes.includes(userId) ? { refused: 'already-voted' } : voted;
  });
}

function humansIn(game: Game): Human[] {
  const { active } = stateOf(game);
  return game.players.filter((_, seat) => active.includes(seat)).filter(isHuman);
}

function isDeserted(table: GameTable, now: number): boolean {
  return now - lastActiveAt(table) >= (humansIn(table.game).length > 1 ? 7 * DAY : DAY);
}
