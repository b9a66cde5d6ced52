import { Engine } from '../../src/core/engine/engine.js';
import { seededRandom } from '../../src/core/engine/random.js';
import { loadWordList } from '../../src/core/lexicon/word-list.js';
import { storedList } from '../../src/core/lexicon/word-lists.js';
import { act, type Action, type RuleContext, startGame } from '../../src/core/rules/act.js';
import type { Board } from '../../src/core/rules/board.js';
import { endingOf, type Game, type Seat } from '../../src/core/rules/game.js';
import { isRefusal } from '../../src/core/rules/refusal.js';
import { stateOf } from '../../src/core/rules/state.js';
import { viewOf } from '../../src/core/rules/view.js';
import { ENGLISH_TILES } from '../../src/core/tilesets/english.js';

const GAMES = 25;
const MIDGAME = { from: 8, to: 18 };
const DAY_A_TURN = { kind: 'turn', minutes: 24 * 60 } as const;
const PLAYERS = ['1', '2'].map((id) => ({ id, name: `Player ${id}` }));

/** A game under way, and the play that comes next. */
export interface SampledPosition {
  game: Game;
  board: Board;
  seat: Seat;
  play: Extract<Action, { type: 'play' }>;
}

export const midgamePositions = async (): Promise<SampledPosition[]> =>
  (await selfPlayPositions()).filter(
    ({ game: { log } }) => log.length >= MIDGAME.from && log.length <= MIDGAME.to,
  );

/** From the first move to the last of seeded games between two experts. A quarter have a timer. */
export async function selfPlayPositions(): Promise<SampledPosition[]> {
  const words = await loadWordList('en');
  const engine = new Engine(words.lexicon);
  const random = seededRandom(1);
  // A request id is as long as an interaction's, so that a stored game is as large as a real one.
  let requests = 36n ** 11n;
  const ruleContext = (): RuleContext => ({
    now: Date.now(),
    requestId: (requests++).toString(36),
    random: (limit) => Math.floor(random() * limit),
    isWord: words.has,
  });

  const positions: SampledPosition[] = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const timer = seed % 4 === 0 ? DAY_A_TURN : undefined;
    let game = startGame(
      { ...storedList(words), board: 'image', hints: true, timer },
      ENGLISH_TILES,
      PLAYERS,
      ruleContext(),
    );
    while (!endingOf(game)) {
      const { toMove: seat, board } = stateOf(game);
      const action = engine.choose(viewOf(game, seat), 'expert', { seed, timeLimitMs: 0 });
      if (action.type === 'play') positions.push({ game, board, seat, play: action });
      const next = act(game, seat, action, ruleContext());
      if (isRefusal(next)) throw new Error(`The expert's move was refused as ${next.refused}.`);
      game = next;
    }
  }
  return positions;
}
