import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../core/rules/act.js';
import { laidSquares, place } from '../../core/rules/placement.js';
import { describeMade, describeMove, describeVerdict } from '../../features/review/describe.js';
import type { JudgedTurn, Review } from '../../features/review/review.js';
import type { Verdict } from '../../features/review/verdict.js';
import { DraftEditor } from '../board/draft-editor.js';
import { type Draft, evaluate, isPlay, layPlacement, rebase } from '../board/draft.js';
import { TypedMoveDialog } from '../board/typed-move-dialog.js';
import { translateName } from '../names.js';
import type { Session } from '../session/use-session.js';
import { explain, type PageRefusal, useText } from '../text.js';

interface ReviewedTurnProps {
  session: Session;
  review: Review;
  turn: JudgedTurn;
}

/** A move of the reader's own, with the verdict on it once that has come. */
interface Trial {
  tiles: Draft['tiles'];
  result?: Verdict;
  refusal?: PageRefusal;
}

/** One turn, with its rack to move about. A turn that has no full rack can only be looked at. */
export function ReviewedTurn({ session, review, turn }: ReviewedTurnProps): JSX.Element {
  const text = useText();
  const { web } = text.review;
  const { position, verdict, isKnown, number } = turn;
  const [draft, edit] = useState(() => draftOf(turn, turn.action));
  const [lastTrial, setTrial] = useState<Trial>();
  const [isTyping, setTyping] = useState(false);
  const trial = lastTrial?.tiles === draft.tiles ? lastTrial : undefined;
  const evaluation = evaluate(draft);
  const play = isPlay(evaluation) && {
    action: { type: 'play', placement: evaluation.placement } as const,
    score: evaluation.score,
  };
  const better = verdict.type === 'loss' ? verdict.better : verdict.type === 'close' && verdict.preferred;

  async function judge(): Promise<void> {
    if (!play || (trial && !trial.refusal)) return;
    const { tiles } = draft;
    setTrial({ tiles });
    const reply = await session.send({
      type: 'try',
      reviewId: review.id,
      turn: number,
      placement: play.action.placement,
    });
    setTrial((last) => (last?.tiles === tiles ? { tiles, ...reply } : last));
  }

  function status(): string | undefined {
    if (!session.isOnline) return text.page.reconnecting;
    if (trial?.refusal) return explain(text, trial.refusal, review.wordList);
    if (trial && !trial.result) return web.judging;
    if (play) return describeMove(text, position, play);
    if (evaluation && !isPlay(evaluation)) return explain(text, evaluation);
    return isKnown ? text.page.status.howToPlace : undefined;
  }

  return (
    <>
      <section class="commentary" aria-live="polite" tabIndex={0}>
        <p class="muted">
          {review.names
            .map((name, seat) => `${translateName(text, name)} ${position.scores[seat]}`)
            .join(' · ')}
        </p>
        <p>
          <strong>
            {trial?.result && play
              ? web.tried(describeMove(text, position, play))
              : `${translateName(text, turn.name)} · ${describeMade(text, turn)}`}
          </strong>
        </p>
        {describeVerdict(text, position, trial?.result ?? verdict).map((line) => (
          <p>{line}</p>
        ))}
        <p class="muted">{text.lobby.wordList(review.wordList)}</p>
      </section>
      <DraftEditor
        draft={draft}
        edit={edit}
        latest={!isKnown && turn.action.type === 'play' ? laidSquares(turn.action.placement) : []}
        onSubmit={() => void judge()}
        onTypeMove={() => setTyping(true)}
      >
        <div class="status" role="status">
          {status()}
        </div>
      </DraftEditor>
      {isKnown && (
        <div class="actions button-row">
          <button class="button" onClick={() => edit(draftOf(turn, turn.action))}>
            {web.showMade}
          </button>
          {better && (
            <button class="button" onClick={() => edit(draftOf(turn, better.action))}>
              {web.showBetter}
            </button>
          )}
          <button class="button" onClick={() => edit(draftOf(turn))}>
            {web.tryOwn}
          </button>
          <button class={play ? 'button primary' : 'button muted'} onClick={() => void judge()}>
            {web.judge}
          </button>
        </div>
      )}
      {isTyping && (
        <TypedMoveDialog
          position={position}
          onRead={(placement) => {
            edit(draftOf(turn, { type: 'play', placement }));
            setTyping(false);
          }}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}

/** The turn's rack, with a play laid from it. */
function draftOf({ position: { tileSet, board, rack }, isKnown }: JudgedTurn, action?: Action): Draft {
  const placement = action?.type === 'play' && action.placement;
  if (!isKnown)
    return rebase({ tiles: [] }, { tileSet, board: placement ? place(board, placement) : board, rack: '' });
  const empty = rebase({ tiles: [] }, { tileSet, board, rack });
  return placement ? layPlacement(empty, placement) : empty;
}
