import type { ComponentChildren, JSX } from 'preact';
import { EMPTY_BOARD } from '../../core/rules/board.js';
import { STALEMATE_ROUNDS } from '../../core/rules/ending.js';
import { nameOf } from '../../core/rules/game.js';
import { BINGO_BONUS, scoreWord, type Scoring } from '../../core/rules/scoring.js';
import { awaitsVerdict, roundsOf } from '../../core/rules/state.js';
import { humanToMove, type View } from '../../core/rules/view.js';
import { spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';
import { describeEvent, describePlay } from '../../features/play/describe.js';
import { type Draft, evaluate, isPlay } from '../board/draft.js';
import type { Messages } from '../messages/index.js';
import { explain, type PageRefusal, useText } from '../text.js';
import { isAway, isOwnTurn, isPlaying } from './turn.js';

interface StatusProps {
  draft: Draft;
  refusal?: PageRefusal;
  isOnline: boolean;
  /** The word list's name, for a word that it lacks. */
  list?: string;
}

/** The line under the board: what went wrong, or else what the draft makes, or else whose turn it is. */
export function Status({
  game,
  nudged,
  ...props
}: StatusProps & { game: View; nudged?: string }): JSX.Element {
  const text = useText();
  return (
    <DraftStatus {...props} list={game.settings.wordList}>
      {nudged ? <p>{text.page.status.nudged(nudged)}</p> : <Prompt game={game} />}
    </DraftStatus>
  );
}

/** The same for any board. `children` are shown while no tile is laid. */
export function DraftStatus({
  draft,
  refusal,
  isOnline,
  list,
  children,
}: StatusProps & { children: ComponentChildren }): JSX.Element {
  const text = useText();
  const evaluation = evaluate(draft);
  const problem = isOnline ? refusal && explain(text, refusal, list) : text.page.reconnecting;

  function content(): ComponentChildren {
    if (!evaluation) return children;
    if (!isPlay(evaluation)) return <p class="muted">{explain(text, evaluation)}</p>;
    const words = evaluation.words.map(({ letters }) => letters);
    return (
      <>
        <Words scoring={evaluation} tileSet={draft.tileSet} />
        <p class="visually-hidden">{describePlay(text, draft.tileSet, { ...evaluation, words })}</p>
      </>
    );
  }

  return (
    <div class="status">
      <div role="alert">{problem && <p class="problem">{problem}</p>}</div>
      <div role="status">{!problem && content()}</div>
    </div>
  );
}

function Words({ scoring, tileSet }: { scoring: Scoring; tileSet: TileSet }): JSX.Element {
  const { page } = useText();
  return (
    <ul class="words" aria-hidden>
      {scoring.words.map((word) => (
        <li>
          <strong>{spellTiles(tileSet, word.letters.toUpperCase())}</strong> {scoreWord(tileSet, word)}
        </li>
      ))}
      {scoring.bingo && (
        <li class="bingo">
          <strong>{page.status.bingo}</strong> {BINGO_BONUS}
        </li>
      )}
    </ul>
  );
}

function Prompt({ game }: { game: View }): JSX.Element {
  const text = useText();
  if (game.ending) {
    const ending = game.events.at(-1);
    return <p class="result">{ending && describeEvent(text, game, ending)}</p>;
  }
  const advice = adviceFor(text, game);
  return (
    <p>
      <strong data-own-turn={isOwnTurn(game)}>{whoseTurn(text, game)}</strong>{' '}
      {advice && <span class="muted">{advice}</span>}
    </p>
  );
}

function whoseTurn({ page, board }: Messages, game: View): string {
  const name = nameOf(game, game.toMove);
  if (isOwnTurn(game)) return page.status.ownTurn;
  return humanToMove(game) ? page.status.turnOf(name) : board.thinking(name);
}

function adviceFor({ page: { status }, board }: Messages, game: View): string | undefined {
  if (!isPlaying(game)) return status.watching;
  if (isAway(game)) return status.away;
  if (awaitsVerdict(game)) return isOwnTurn(game) ? status.verdictDue : undefined;
  if (roundsOf(game, game.scoreless) === STALEMATE_ROUNDS - 1) return board.stalemateNear;
  if (!isOwnTurn(game)) return status.mayPlan;
  const hasPlayed = game.events.some((event) => event.type === 'play' && event.seat === game.seat);
  if (hasPlayed) return undefined;
  return game.board === EMPTY_BOARD ? status.howToOpen : status.howToPlace;
}
