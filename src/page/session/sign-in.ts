import type { Denial, Routes } from '../../platform/web/protocol.js';
import { load, save } from '../storage.js';

/** What opens a socket. `key` names the user and channel, for what the browser stores about them. */
export interface Credentials {
  key: string;
  shard: string;
  seatToken: string;
}

/** The server turned a request away. */
export class Denied extends Error {
  constructor(readonly denial: Denial) {
    super(denial);
  }
}

const REQUEST_TIMEOUT = 20_000;

/** A GET, or a POST if there is a body. */
export async function request<Route extends keyof Routes>(
  path: string,
  body?: object,
): Promise<Routes[Route]['response']> {
  const response = await fetch(path, {
    signal: AbortSignal.timeout(REQUEST_TIMEOUT),
    ...(body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  });
  const answer = (await response.json()) as Routes[Route]['response'] & { denied?: Denial };
  if (!response.ok) throw new Denied(answer.denied ?? 'unavailable');
  return answer;
}

export const isActivity = (): boolean => new URLSearchParams(location.search).has('frame_id');

/** Finds out who is playing. It may be tried again after it fails. */
export async function signIn(): Promise<Credentials> {
  return isActivity() ? (await import('./activity.js')).signInToActivity() : signInByLink();
}

/** Trades the link's ticket for a seat token, or else uses the token that this browser was given before. */
async function signInByLink(): Promise<Credentials> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [key, shard, ticket] = [fragment.get('key'), fragment.get('shard'), fragment.get('ticket')];
  if (!key || !shard || !/^\d+$/.test(shard)) throw new Denied('expired');

  let seatToken = load<string>(`seat:${key}`);
  if (ticket) {
    try {
      ({ seatToken } = await request<'POST s/:shard/link'>(`s/${shard}/link`, { ticket }));
      save(`seat:${key}`, seatToken);
    } catch (error) {
      if (!(error instanceof Denied && error.denial === 'expired')) throw error;
    }
    fragment.delete('ticket');
    history.replaceState(null, '', `#${fragment.toString()}`);
  }
  if (!seatToken) throw new Denied('expired');
  return { key, shard, seatToken };
}
