import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../core/rules/choices.js';
import { nameOf, seatOf } from '../../core/rules/game.js';
import { freeSeats, type Lobby } from '../../core/rules/lobby.js';
import type { Call } from '../session/calls.js';
import type { Session } from '../session/use-session.js';
import { explain, type PageRefusal, useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';
import { MessageScreen } from '../ui/message-screen.js';
import './lobby-screen.css';
import { SettingsSummary } from './menu-dialog.js';

interface LobbyScreenProps {
  session: Session;
  lobby: Lobby;
  wasDeclined: boolean;
}

/** A game that is still gathering its players, as a rematch does. */
export function LobbyScreen({ session, lobby, wasDeclined }: LobbyScreenProps): JSX.Element {
  const text = useText();
  const { buttons, page } = text;
  const [refusal, setRefusal] = useState<PageRefusal>();
  const [isAdding, setAdding] = useState(false);
  const seat = seatOf(lobby, session.user.id);
  const lobbyId = lobby.id;

  function send(call: Call): void {
    setAdding(false);
    void session.send(call).then((reply) => setRefusal(reply.refusal));
  }

  return (
    <MessageScreen title={text.lobby.opened(nameOf(lobby, 0))}>
      <ul class="seats" aria-label={text.lobby.seats} aria-live="polite">
        {lobby.players.map(({ name }, index) => (
          <li>{index === 0 ? text.lobby.hostSeat(name) : name}</li>
        ))}
        {lobby.invited.map((id) => (
          <li class="empty">{id === session.user.id ? page.lobby.keptForYou : page.lobby.kept}</li>
        ))}
        {Array.from({ length: freeSeats(lobby) }, () => (
          <li class="empty">{page.lobby.free}</li>
        ))}
      </ul>
      <SettingsSummary settings={lobby.settings} />
      <div role="alert">
        {!session.isOnline && <p class="problem">{page.reconnecting}</p>}
        {wasDeclined && !refusal && <p class="problem">{page.lobby.declined}</p>}
        {session.isOnline && refusal && <p class="problem">{explain(text, refusal)}</p>}
      </div>
      {seat === 0 && freeSeats(lobby) > 0 && (
        <button class="button" onClick={() => setAdding(true)}>
          {text.lobby.addComputer}
        </button>
      )}
      <div class="button-row">
        {(seat !== undefined || lobby.invited.includes(session.user.id)) && (
          <button class="button" onClick={() => send({ type: 'leave', lobbyId })}>
            {buttons.leave}
          </button>
        )}
        {seat === undefined && (
          <button class="button primary" onClick={() => send({ type: 'join', lobbyId })}>
            {buttons.join}
          </button>
        )}
        {seat === 0 && (
          <button class="button primary" onClick={() => send({ type: 'start', lobbyId })}>
            {buttons.start}
          </button>
        )}
      </div>
      {isAdding && (
        <Dialog title={text.lobby.addComputer} onClose={() => setAdding(false)}>
          <ul class="choices">
            {LEVELS.map((level) => (
              <li>
                <button class="button" onClick={() => send({ type: 'add-computer', lobbyId, level })}>
                  {page.lobby.levels[level]}
                  <small>{text.lobby.levels[level]}</small>
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </MessageScreen>
  );
}
