import { useEffect, useState } from 'preact/hooks';
import type { Action, ChatView, Outcome } from '../protocol.js';

export const STOPPED = 'The demo has stopped. Start it again in the terminal.';

const RETRY_DELAY = 1000;

interface Connection {
  view?: ChatView;
  isLost: boolean;
  send: (action: Action) => Promise<Outcome>;
  /** Switches to another member or channel. */
  go: (key: 'member' | 'channel', id: string) => void;
}

async function post(path: string, body: BodyInit): Promise<Outcome> {
  try {
    return (await (await fetch(path, { method: 'POST', body })).json()) as Outcome;
  } catch {
    return { error: STOPPED };
  }
}

export function upload(name: string, file: File): Promise<Outcome> {
  return post(`uploads/${encodeURIComponent(name)}`, file);
}

/** Follows the member and the channel that the address's fragment names, so that a reload keeps both. */
export function useConnection(): Connection {
  const [query, setQuery] = useState(location.hash.slice(1));
  const [view, setView] = useState<ChatView>();
  const [isLost, setLost] = useState(false);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const events = new WebSocket(`ws://${location.host}/events?${query}`);
    let retry: ReturnType<typeof setTimeout> | undefined;
    events.onmessage = ({ data }: MessageEvent<string>) => {
      setView(JSON.parse(data) as ChatView);
      setLost(false);
    };
    events.onclose = () => {
      setLost(true);
      retry = setTimeout(() => setAttempt(attempt + 1), RETRY_DELAY);
    };
    return () => {
      clearTimeout(retry);
      events.onclose = null;
      events.close();
    };
  }, [query, attempt]);

  const send = (action: Action): Promise<Outcome> => post(`actions?${query}`, JSON.stringify(action));

  function go(key: string, id: string): void {
    const next = new URLSearchParams(query);
    next.set(key, id);
    history.replaceState(null, '', `#${next}`);
    setQuery(String(next));
  }

  return { view, isLost, send, go };
}
