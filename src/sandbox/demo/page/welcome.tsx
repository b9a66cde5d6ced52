import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { ChatView } from '../protocol.js';
import { ActionButton } from './components.js';
import { ClientContext } from './context.js';

/** The top of a channel. Its buttons only type commands, as the member could. */
export function Welcome({ view }: { view: ChatView }): JSX.Element | null {
  const { act } = useContext(ClientContext);
  if (view.channels.find(({ id }) => id === view.channelId)?.isThread) return null;

  async function type(...lines: string[]): Promise<void> {
    for (const line of lines) if (!(await act({ type: 'command', line }))) return;
  }

  return (
    <section class="welcome" aria-label="Welcome">
      <p class="tiles" aria-hidden="true">
        {Array.from('TRIPLEWORD', (letter) => (
          <span>{letter}</span>
        ))}
      </p>
      <h2>Scrabble for Discord</h2>
      <p>
        This is the real bot, in a stand-in for Discord that runs on this machine. Start a game here, or type{' '}
        <code>/</code> below to see every command.
      </p>
      <div class="row">
        <ActionButton
          look="primary"
          run={() => type('/newgame computer:casual thread:False', '/board style:web')}
        >
          Play the computer
        </ActionButton>
        <ActionButton run={() => type('/newgame players:2')}>Play another member</ActionButton>
      </div>
      <small>You are every member here: switch to another to join a game or take their turn.</small>
    </section>
  );
}
