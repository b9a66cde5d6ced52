import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isClosed } from '../core/rules/lobby.js';
import { withLocalNames } from '../features/play/describe.js';
import { GameScreen } from './game/game-screen.js';
import { LobbyScreen } from './game/lobby-screen.js';
import { isOwnTurn } from './game/turn.js';
import { useRematch } from './game/use-rematch.js';
import { linkedReview, ReviewScreen } from './review/review-screen.js';
import { DailyScreen } from './round/daily-screen.js';
import { DuplicateScreen } from './round/duplicate-screen.js';
import { type SessionState, useSession } from './session/use-session.js';
import { Text, useCatalogue, useText } from './text.js';
import { MessageScreen } from './ui/message-screen.js';

export function App(): JSX.Element {
  const [state, retry] = useSession();
  return (
    <Text.Provider
      value={useCatalogue(state.session?.locale ?? navigator.language, state.session?.clockOffset)}
    >
      <Screen {...state} retry={retry} />
    </Text.Provider>
  );
}

function Screen({ session, denial, retry }: SessionState & { retry: () => void }): JSX.Element {
  const text = useText();
  const { page, round } = text;
  const shown = useRematch(session?.table, session?.user.id);
  const game = shown.game && withLocalNames(text, shown.game);
  const lobby = shown.lobby && withLocalNames(text, shown.lobby);

  const title = game && isOwnTurn(game) ? page.titleOnTurn : page.title;
  useEffect(() => void (document.title = title), [title]);

  if (denial) {
    const { title, advice } = page.denials[denial];
    return (
      <MessageScreen title={title}>
        <p role="alert">{advice}</p>
        {denial !== 'expired' && (
          <button class="button primary" onClick={retry}>
            {page.retry}
          </button>
        )}
      </MessageScreen>
    );
  }
  if (!session) return <MessageScreen title={page.connecting} />;
  const reviewId = linkedReview();
  if (reviewId) return <ReviewScreen session={session} id={reviewId} />;
  if (game) return <GameScreen key={game.id} session={session} game={game} lobby={lobby} />;
  if (lobby && !isClosed(lobby))
    return <LobbyScreen session={session} lobby={lobby} wasDeclined={shown.wasDeclined} />;
  const { daily, duplicate } = session;
  if (daily) return <DailyScreen key={daily.day} session={session} view={daily} />;
  if (duplicate) return <DuplicateScreen key={duplicate.positionId} session={session} view={duplicate} />;
  const nothing = session.purpose === 'duplicate' ? round.noneRunning : page.noGame;
  return (
    <MessageScreen title={nothing.title}>
      {shown.wasDeclined && <p role="alert">{page.rematch.off}</p>}
      <p>{nothing.advice}</p>
    </MessageScreen>
  );
}
