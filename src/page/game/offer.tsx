import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isHuman } from '../../core/rules/game.js';
import { yetToAnswer } from '../../core/rules/requests.js';
import { positionIdOf, type View } from '../../core/rules/view.js';
import { describeEvent } from '../../features/play/describe.js';
import { isActivity } from '../session/sign-in.js';
import type { Session } from '../session/use-session.js';
import { useText } from '../text.js';
import { isOwnTurn } from './turn.js';
import type { Moves } from './use-moves.js';

interface OfferProps {
  session: Session;
  game: View;
  moves: Moves;
}

/** Above the board: a request to answer, or else a refused word to ask for, or else the next game that waits. */
export function Offer({ session, game, moves }: OfferProps): JSX.Element | null {
  const text = useText();
  const { buttons, page } = text;
  const next = useNextGame(session, game);
  const { request } = game;
  const asked = request && game.events[request.index];

  if (asked && yetToAnswer(game).some(({ id }) => id === session.user.id)) {
    return (
      <div class="offer request">
        <p>{describeEvent(text, game, asked)}</p>
        <button class="button" onClick={() => moves.answerRequest(request.index, 'refuse')}>
          {buttons.refuse}
        </button>
        <button class="button primary" onClick={() => moves.answerRequest(request.index, 'agree')}>
          {buttons.agree}
        </button>
      </div>
    );
  }
  if (moves.askToAllow) {
    return (
      <div class="offer">
        <button class="button" onClick={moves.askToAllow}>
          {buttons.askToAllow}
        </button>
      </div>
    );
  }
  if (!next) return null;
  return (
    <div class="offer">
      <a
        class="button primary"
        href={next}
        target="_blank"
        rel="noreferrer"
        onClick={(event) => follow(event, next)}
      >
        {page.nextGame}
      </a>
    </div>
  );
}

/** The link to another game that waits for the user, unless a person is waiting for them in this one. */
function useNextGame({ send, isOnline }: Session, game: View): string | undefined {
  const [link, setLink] = useState<string>();
  const isFree = game.seat !== undefined && (!isOwnTurn(game) || game.players.filter(isHuman).length === 1);
  useEffect(() => {
    if (isFree && isOnline) void send({ type: 'next-game' }).then(({ result }) => setLink(result?.link));
  }, [isFree, isOnline, positionIdOf(game)]);
  return isFree ? link : undefined;
}

function follow(event: Event, link: string): void {
  if (!isActivity()) return;
  event.preventDefault();
  import('../session/activity.js').then(({ openLink }) => openLink(link)).catch(console.error);
}
