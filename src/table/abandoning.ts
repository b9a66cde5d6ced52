import { abandon } from '../rules/act.js';
import { isHuman } from '../rules/game.js';
import type { Game, Human } from '../rules/game.js';
import { standingOf } from '../rules/standing.js';
import { DAY } from '../rules/time.js';
import { inGame } from './playing.js';
import type { GameTable } from './table.js';
import type { Step } from './tables.js';

/** The humans who are not away, and have yet to agree that the game should end. */
export function holdouts({ game, votes }: GameTable): Human[] {
  const { away } = standingOf(game);
  return humansIn(game).filter((human) => !votes.includes(human.id) && !away[game.players.indexOf(human)]);
}

/** Abandons the game if this user may, or else records their vote. */
export function abandoning(gameId: string, userId: string, isModerator: boolean): Step<GameTable> {
  return inGame(gameId, (table, world) => {
    const { game, votes } = table;
    const abandoned = { ...table, game: abandon(game, world) };
    if (isModerator || isDeserted(game, world.now)) return abandoned;
    if (!humansIn(game).some(({ id }) => id === userId)) return { refused: 'not-playing' };

    const voted = { ...table, votes: [...votes, userId] };
    if (holdouts(voted).length === 0) return abandoned;
    return votes.includes(userId) ? { refused: 'already-voted' } : voted;
  });
}

function humansIn(game: Game): Human[] {
  const { active } = standingOf(game);
  return game.players.filter((_, seat) => active.includes(seat)).filter(isHuman);
}

function isDeserted(game: Game, now: number): boolean {
  const idle = now - (game.log.findLast(({ event }) => event.type !== 'pause')?.event.at ?? now);
  return idle >= (humansIn(game).length > 1 ? 7 * DAY : DAY);
}
