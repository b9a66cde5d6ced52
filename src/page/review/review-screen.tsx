import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keyTurns, type Review } from '../../features/review/review.js';
import type { Session } from '../session/use-session.js';
import { explain, type PageRefusal, useText } from '../text.js';
import { MessageScreen } from '../ui/message-screen.js';
import './review-screen.css';
import { ReviewedTurn } from './reviewed-turn.js';

/** The review that the link names, if it names one. */
export const linkedReview = (): string | null => new URLSearchParams(location.hash.slice(1)).get('review');

/** Steps through a finished game, from the turn that cost the most. */
export function ReviewScreen({ session, id }: { session: Session; id: string }): JSX.Element {
  const text = useText();
  const { web, empty } = text.review;
  const [{ result: review, refusal }, setReply] = useState<{ result?: Review; refusal?: PageRefusal }>({});
  const [chosen, choose] = useState<number>();
  useEffect(() => {
    if (session.isOnline && !review) void session.send({ type: 'review', reviewId: id }).then(setReply);
  }, [session.isOnline]);

  const number = chosen ?? (review && keyTurns(review)[0]?.number) ?? 1;
  const turn = review?.turns[number - 1];
  if (!review || !turn) {
    return (
      <MessageScreen title={web.title}>
        <p role="status">{refusal ? explain(text, refusal) : review ? empty : text.page.connecting}</p>
      </MessageScreen>
    );
  }

  const { length } = review.turns;
  return (
    <main class="game review">
      <h1 class="visually-hidden">{web.title}</h1>
      <div class="top">
        <button class="button" aria-label={web.previous} onClick={() => choose(Math.max(1, number - 1))}>
          ‹
        </button>
        <label>
          {web.position(number, length)}
          <input
            type="range"
            min={1}
            max={length}
            value={number}
            onKeyDown={(event) => event.stopPropagation()}
            onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
          />
        </label>
        <button class="button" aria-label={web.next} onClick={() => choose(Math.min(length, number + 1))}>
          ›
        </button>
      </div>
      <ReviewedTurn key={number} session={session} review={review} turn={turn} />
    </main>
  );
}
