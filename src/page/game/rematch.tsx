import type { JSX } from 'preact';
import { nameOf } from '../../core/rules/game.js';
import { isClosed, type Lobby } from '../../core/rules/lobby.js';
import type { View } from '../../core/rules/view.js';
import { useText } from '../text.js';
import type { Moves } from './use-moves.js';

interface RematchProps {
  game: View;
  /** The lobby that has followed the game, which the user has not joined. */
  lobby?: Lobby;
  userId: string;
  moves: Moves;
}

/** What follows a finished game: asking for a rematch, or answering someone who has. */
export function Rematch({ game, lobby, userId, moves }: RematchProps): JSX.Element | null {
  const text = useText();
  const { buttons, page } = text;
  if (!lobby) {
    if (game.seat === undefined) return null;
    return (
      <button class="button primary" onClick={moves.rematch}>
        {buttons.rematch}
      </button>
    );
  }
  if (isClosed(lobby)) return <p role="status">{page.rematch.off}</p>;
  const [host, isInvited] = [nameOf(lobby, 0), lobby.invited.includes(userId)];
  return (
    <>
      <p role="status">{isInvited ? page.rematch.offered(host) : text.lobby.opened(host)}</p>
      <div class="button-row">
        {isInvited && (
          <button class="button" onClick={() => moves.answer('leave', lobby.id)}>
            {page.rematch.decline}
          </button>
        )}
        <button class="button primary" onClick={() => moves.answer('join', lobby.id)}>
          {buttons.join}
        </button>
      </div>
    </>
  );
}
