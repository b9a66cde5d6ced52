// What the page and the web server say to each other, all of it JSON. The page imports only the types.
// Paths are relative to the page, which may be served from a folder, or through Discord's proxy.
// Those under `s/` may end in `?server=` and the Discord server's id, which the rate limits use.
import { z } from 'zod';
import type { Human } from '../../core/rules/game.js';
import type { RefusalWithRack } from '../locales/refusals.js';

// HTTP

const token = z.string().max(1024);

export const ticketBody = z.object({ ticket: token });

export const activityBody = z.object({
  /** From the SDK's `authorize`. */
  code: z.string().min(1).max(256),
  instanceId: z.string().regex(/^[\w-]{1,128}$/),
});

export interface Routes {
  /** `clientId` is there if the Activity is set up. Its shard is `(guild_id >> 22) % shardCount`, or 0 in a DM. */
  'GET config': { response: { clientId?: string; shardCount: number } };
  'POST s/:shard/link': { body: z.infer<typeof ticketBody>; response: { seatToken: string } };
  /** `accessToken` is for the SDK's `authenticate`, and `key` is as in a link. */
  'POST s/:shard/activity': {
    body: z.infer<typeof activityBody>;
    response: { seatToken: string; accessToken: string; key: string };
  };
}

/** Why a request was turned away, as `{ denied }` in the body of an error, or why a socket was closed, as its reason. */
export type Denial =
  /** 400. It does not follow this protocol. */
  | 'malformed'
  /** 401. The link is used or expired, or the seat token has expired or been revoked. A new link mends it. */
  | 'expired'
  /** 401. Discord did not confirm the user, or that they are in the Activity. */
  | 'unconfirmed'
  /** 403. It came from a page of another site. */
  | 'foreign-origin'
  /** 421. Another process serves that server. */
  | 'wrong-shard'
  /** 429. Too many requests, or too many boards open. Try again later. */
  | 'too-many'
  /** The user has opened too many boards, and this was the oldest. Reconnect only if they ask. */
  | 'replaced'
  /** 503. The store or Discord is out of reach, or the bot is stopping. Try again. */
  | 'unavailable';

// The socket, at `s/:shard/socket`. If it closes with no `Denial` as its reason, reconnect.

/** The page's first message. The server answers with `welcome`, and then `table`. */
export const hello = z.object({ type: z.literal('hello'), seatToken: token });

/** Every later message. `id` is random, and a request that is sent again under the same one acts once. */
export const request = z.object({ id: z.string().min(1).max(64), call: z.looseObject({ type: z.string() }) });

export type Hello = z.infer<typeof hello>;
export type Request = z.infer<typeof request>;

/** `Shown` is what the board's screen gives. The change that a call makes comes as `table`, before its reply. */
export type ServerMessage<Shown = object> =
  /** `locale` is the user's in Discord, such as `en-GB`. */
  | { type: 'welcome'; purpose: string; user: Human; locale: string }
  /** All that the user may see, on connecting and after each change. `now` is the server's time. */
  | ({ type: 'table'; now: number } & Shown)
  | { type: 'reply'; id: string; refusal?: RefusalWithRack; result?: unknown };
