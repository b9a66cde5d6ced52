import { Engine } from '../../src/engine/engine.js';
import { seededRandom } from '../../src/engine/random.js';
import { ENGLISH_TILES } from '../../src/languages/en/tiles.js';
import { act, startGame } from '../../src/rules/act.js';
import type { Action, World } from '../../src/rules/act.js';
import type { Board } from '../../src/rules/board.js';
import { endingOf } from '../../src/rules/game.js';
import type { Game, Seat } from '../../src/rules/game.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { stateOf } from '../../src/rules/state.js';
import { view } from '../../src/rules/view.js';
import { loadWordList } from '../../src/lexicon/word-list.js';
import { WORD_SETTINGS } from '../options.js';

const GAMES = 25;
const DAY_A_TURN = { kind: 'turn', minutes: 24 * 60 } as const;
const PLAYERS = ['1', '2'].map((id) => ({ id, name: `Player ${id}` }));

/** A game under way, and the play that comes next. */
export interface SampledPosition {
  game: Game;
  board: Board;
  seat: Seat;
  play: Extract<Action, { type: 'play' }>;
}

/** From the first move to the last of seeded games between two experts. A quarter have a timer. */
export async function selfPlayPositions(): Promise<SampledPosition[]> {
  const words = await loadWordList('en');
  const engine = new Engine(words.lexicon);
  const random = seededRandom(1);
  // A cause is as long as an interaction's, so that a stored game is as large as a real one.
  let causes = 36n ** 11n;
  const world = (): World => ({
    now: Date.now(),
    cause: (causes++).toString(36),
    random: (limit) => Math.floor(random() * limit),
    isWord: words.has,
  });

  const positions: SampledPosition[] = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const timer = seed % 4 === 0 ? DAY_A_TURN : undefined;
    let game = startGame(
      { ...WORD_SETTINGS, board: 'image', hints: true, timer },
      ENGLISH_TILES,
      PLAYERS,
      world(),
    );
    while (!endingOf(game)) {
      const { toMove: seat, board } = stateOf(game);
      const action = engine.choose(view(game, seat), 'expert', { seed, timeLimitMs: 0 });
      if (action.type === 'play') positions.push({ game, board, seat, play: action });
      const next = act(game, seat, action, world());
      if (isRefusal(next)) throw new Error(`The expert's move was refused as ${next.refused}.`);
      game = next;
    }
  }
  return positions;
}
