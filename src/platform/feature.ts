import type { BoardAndRack } from '../core/rules/legality.js';
import type { Game } from '../core/rules/schema.js';
import type { ChannelRef, MemberRef } from './caller.js';
import type { Components, Reply, Unposted } from './discord/command.js';
import type { CommandTranslations } from './discord/translate-command.js';
import type { Occupied } from './locales/refusals.js';
import type { Screen, WebCall } from './web/calls.js';

/** A game that has just ended, with a result or without. */
export interface FinishedGame {
  channel: ChannelRef;
  game: Game;
  endedAt: number;
  /** What the feature that started it tagged it with. */
  origin?: string;
}

/**
 * What a feature offers, for the platform to read. `C` is what its buttons need in their context. Its collections
 * and jobs are not listed, as defining one enters it.
 */
export interface Feature<C = never> {
  /** What commands and buttons call. They are put in every handler's context. */
  services: object;
  /** Its commands' names and descriptions in other locales. */
  commandTranslations?: CommandTranslations;
  /** Its buttons, menus and forms, by action. Old messages keep their ids for good, so an action is never renamed. */
  components?: Components<C>;
  /** What the web board may ask of it. */
  calls?: Record<string, WebCall>;
  /** What a link to the web board can open, by name. */
  screens?: Record<string, Screen>;
  /** What an `answerOnly` channel has yet to be shown. With `evenIfPosted`, what it was last shown will do. */
  unposted?(channel: ChannelRef, evenIfPosted: boolean): Promise<Unposted | undefined>;
  /** Adds to a private reply, whichever feature gave it. If this fails or is slow, the reply goes as it was. */
  addToReply?: (context: C, reply: Reply, isCommand: boolean) => Promise<Reply>;
  /** Runs once, before the bot answers anyone. */
  load?(): Promise<void>;
  /** Says so if it is using the channel, where no ordinary game can then be played. */
  occupies?(channel: ChannelRef): Occupied | undefined;
  /** The positions that this user can still answer for, so that nothing finds words in them. */
  openPositions?(member: MemberRef): Promise<BoardAndRack[]>;
  /** Whether it keeps a member out of their server's games, puzzles, events and leaderboards. */
  bans?(member: MemberRef): Promise<boolean>;
  /** It must be safe to run twice: a failure or a crash runs it again, until the game leaves its channel's table. */
  onGameFinished?(finished: FinishedGame): Promise<void>;
  /** Runs after the channel's own records have been deleted. */
  onChannelDeleted?(channel: ChannelRef): Promise<void>;
}
