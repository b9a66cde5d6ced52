import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lobby } from '../../core/rules/lobby.js';
import { lastPlayed, type View } from '../../core/rules/view.js';
import { DraftEditor } from '../board/draft-editor.js';
import { useDraft } from '../board/use-draft.js';
import type { Session } from '../session/use-session.js';
import { useText } from '../text.js';
import { Icon } from '../ui/icon.js';
import { Actions } from './actions.js';
import { GameDialog } from './game-dialog.js';
import './game-screen.css';
import { MoveList } from './move-list.js';
import { News } from './news.js';
import { Offer } from './offer.js';
import type { OpenDialog } from './open-dialog.js';
import { OpenSeats } from './open-seats.js';
import { Rematch } from './rematch.js';
import { Scoreboard } from './scoreboard.js';
import { Status } from './status.js';
import { Tally } from './tally.js';
import { isPlaying } from './turn.js';
import { Unseen } from './unseen.js';
import { useGlosses } from './use-glosses.js';
import { useMoves } from './use-moves.js';
import { useSharedRackOrder } from './use-shared-rack-order.js';

interface GameScreenProps {
  session: Session;
  game: View;
  /** The lobby that has followed a finished game. */
  lobby?: Lobby;
}

export function GameScreen({ session, game, lobby }: GameScreenProps): JSX.Element {
  const { page } = useText();
  const { tileSet } = game;
  const position = { board: game.board, rack: isPlaying(game) ? game.rack : '', tileSet };
  const [draft, edit] = useDraft(position, `draft:${session.key}`, game.id);
  const [dialog, open] = useState<OpenDialog>();
  const moves = useMoves({ send: session.send, game, draft, open });
  const glosses = useGlosses(session, game);
  useSharedRackOrder(session.send, position.rack, draft);

  return (
    <main class="game">
      <h1 class="visually-hidden">{page.title}</h1>
      <div class="top">
        <Scoreboard game={game} clockOffset={session.clockOffset} />
        <button
          class="icon-button bag"
          aria-label={page.unseen.open(game.bagCount)}
          onClick={() => open({ type: 'unseen' })}
        >
          <Icon name="bag" />
          {game.bagCount}
        </button>
        <button class="icon-button" aria-label={page.menu.title} onClick={() => open({ type: 'menu' })}>
          <Icon name="menu" />
        </button>
      </div>
      <News game={game} glosses={glosses} />
      <Offer session={session} game={game} moves={moves} />
      <DraftEditor
        draft={draft}
        edit={edit}
        latest={lastPlayed(game)}
        onSubmit={moves.play}
        onTypeMove={() => open({ type: 'typed-move' })}
      >
        <Status
          game={game}
          draft={draft}
          refusal={moves.refusal}
          nudged={moves.nudged}
          isOnline={session.isOnline}
        />
      </DraftEditor>
      {isPlaying(game) && <Actions game={game} draft={draft} edit={edit} moves={moves} />}
      <OpenSeats game={game} moves={moves} />
      {game.ending && (
        <Tally game={game} ending={game.ending} tileSet={tileSet}>
          <Rematch game={game} lobby={lobby} userId={session.user.id} moves={moves} />
        </Tally>
      )}
      <aside class="side">
        <h2>{page.moves.title}</h2>
        <MoveList game={game} glosses={glosses} />
        <h2>{page.unseen.title}</h2>
        <Unseen game={game} tileSet={tileSet} />
      </aside>
      {dialog && <GameDialog key={dialog.type} {...{ dialog, open, game, draft, edit, moves, glosses }} />}
    </main>
  );
}
