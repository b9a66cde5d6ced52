// What the page and the web server say to each other, all of it JSON. The page imports only the types.
// Paths are relative to the page, which may be served from a folder, or through Discord's proxy.
import { z } from 'zod';
import type { Candidate } from '../engine/candidate.js';
import type { Purpose } from '../games/access-service.js';
import type { TableView } from '../games/game-service.js';
import type { Gloss } from '../games/glosses.js';
import type { Review } from '../games/review/review.js';
import type { Verdict } from '../games/review/verdict.js';
import type { DailyView } from '../rounds/daily-service.js';
import type { DuplicateView } from '../rounds/duplicate-view.js';
import { DIRECTIONS, SIZE } from '../rules/board.js';
import { LEVELS } from '../rules/game.js';
import type { Human } from '../rules/game.js';
import type { Refusal } from '../rules/refusal.js';
import { RACK_SIZE } from '../rules/tiles.js';

export type { Purpose };

/**
 * The fragment of a private link, as `URLSearchParams`. The page trades the ticket for a seat token, keeps that
 * under `key`, and drops the ticket from its address. If the ticket is refused, a token kept earlier may still do.
 */
export interface LinkFragment {
  /** The same for every link to one user, channel and purpose. It is no secret. */
  key: string;
  shard: string;
  ticket?: string;
  /** The id of a review, to show in place of the channel's game. */
  review?: string;
}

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

const id = z.string().max(64);
const tiles = z
  .string()
  .regex(/^[\p{Lu}?]+$/u)
  .max(RACK_SIZE);

const placement = z.object({
  square: z
    .int()
    .min(0)
    .lt(SIZE * SIZE),
  direction: z.enum(DIRECTIONS),
  // Under tournament rules, nothing later checks what a blank stands for.
  letters: z
    .string()
    .regex(/^[\p{L}.]+$/u)
    .max(SIZE),
});

const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), placement }),
  z.object({ type: z.literal('exchange'), tiles }),
  /** A pass also accepts a play that went out, under tournament rules. */
  z.object({ type: z.enum(['pass', 'challenge']) }),
]);

const call = z.discriminatedUnion('type', [
  /** `stamp` is `stampOf` the view that the move was chosen in. */
  z.object({ type: z.literal('act'), stamp: id, action }),
  /** For the daily, whose `stamp` is its day, or for a duplicate round. */
  z.object({ type: z.literal('answer'), stamp: id, placement }),
  z.object({ type: z.literal('hint') }),
  z.object({ type: z.literal('resign'), gameId: id }),
  z.object({ type: z.literal('come-back') }),
  /** Keeps the rack's order, for Discord too. It counts against the flood limit, so send it once a drag is over. */
  z.object({ type: z.literal('arrange'), tiles }),
  /** Defines the words of the plays from this index of `events` on. */
  z.object({ type: z.literal('define'), from: z.int().min(0) }),
  /** Opens a lobby for the same players, or joins the one that another of them opened. */
  z.object({ type: z.literal('rematch'), gameId: id }),
  z.object({ type: z.enum(['join', 'leave', 'start']), lobbyId: id }),
  z.object({ type: z.literal('add-computer'), lobbyId: id, level: z.enum(LEVELS) }),
  z.object({ type: z.literal('review'), reviewId: id }),
  /** Judges a play in place of the one made in a turn of a review, counted from 1. */
  z.object({ type: z.literal('try'), reviewId: id, turn: z.int().min(1), placement }),
  /** Does nothing. Its reply shows that the connection is alive. */
  z.object({ type: z.literal('ping') }),
]);

/** Every later message. `id` is random, and a request that is sent again under the same one acts once. */
export const request = z.object({ id: id.min(1), call });

export type Hello = z.infer<typeof hello>;
export type Call = z.infer<typeof call>;
export type Request = z.infer<typeof request>;

/** What the calls give that give anything. The change that a call makes comes as `table`, before its reply. */
export interface Results {
  hint: { candidates: Candidate[] };
  /** A word that has no definition is left out. It is refused with `no-peeking` during a tournament game. */
  define: Gloss[];
  review: Review;
  try: Verdict;
}

/** What a board that was opened for the daily or for duplicate shows, in place of a table. */
export type RoundTable =
  { daily: DailyView; duplicate?: undefined } | { duplicate: DuplicateView; daily?: undefined };

export type ServerMessage =
  /** `locale` is the user's in Discord, such as `en-GB`. */
  | { type: 'welcome'; purpose: Purpose; user: Human; locale: string }
  /**
   * All that the user may see, on connecting and after each change; no `table` if the channel has had no game.
   * An onlooker's view has no `seat`. In `away`, JSON turns `undefined` into `null`. `now` is the server's time.
   */
  | { type: 'table'; table?: TableView; round?: RoundTable; now: number }
  | { type: 'reply'; id: string; refusal?: Refusal; result?: Results[keyof Results] };
