import type { Denial, Routes } from '../../platform/web/protocol.js';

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
