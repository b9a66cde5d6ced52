import { useEffect, useState } from 'preact/hooks';
import type { Human } from '../../core/rules/game.js';
import type { Denial } from '../../platform/web/protocol.js';
import type { Shown } from './calls.js';
import { Connection, type Send } from './connection.js';
import { Denied } from './request.js';
import { signIn } from './sign-in.js';

export interface Session extends Shown {
  /** Names this user and channel. */
  key: string;
  user: Human;
  /** The user's in Discord. */
  locale: string;
  /** The name of the screen that its link was for. */
  purpose: string;
  /** The server's clock, less this browser's. */
  clockOffset: number;
  /** While it is false, `table` is the last that was heard. */
  isOnline: boolean;
  send: Send;
}

export interface SessionState {
  session?: Session;
  denial?: Denial;
}

/** Signs in, and follows the channel's table. After a denial, the function that it gives tries again. */
export function useSession(): [SessionState, retry: () => void] {
  const [state, setState] = useState<SessionState>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    setState({});
    const connecting = connect(setState).catch((error: unknown) =>
      setState({ denial: error instanceof Denied ? error.denial : 'unavailable' }),
    );
    return () => void connecting.then((connection) => connection?.close());
  }, [attempt]);

  return [state, () => setAttempt(attempt + 1)];
}

async function connect(report: (state: SessionState) => void): Promise<Connection> {
  const credentials = await signIn();
  let welcome: Pick<Session, 'purpose' | 'user' | 'locale'> | undefined;
  let session: Session | undefined;
  const connection = new Connection(credentials, {
    onMessage(message) {
      if (message.type === 'welcome') welcome = message;
      else if (welcome) {
        const { table, daily, duplicate, now } = message;
        const { key } = credentials;
        session = {
          ...welcome,
          key,
          table,
          daily,
          duplicate,
          clockOffset: now - Date.now(),
          isOnline: true,
          send: connection.send,
        };
        report({ session });
      }
    },
    onOffline: () => report({ session: session && { ...session, isOnline: false } }),
    onDenied: (denial) => report({ denial }),
  });
  return connection;
}
