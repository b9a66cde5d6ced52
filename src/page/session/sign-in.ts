import { load, save } from '../storage.js';
import { type Credentials, Denied, request } from './request.js';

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
