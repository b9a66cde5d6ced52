import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/rules/time.js';
import type { Channel, Guild, User } from '../../src/sandbox/sandbox.js';
import { makeStored } from '../../src/table/format.js';
import { keyOf } from '../../src/table/table.js';
import { within } from '../../src/table/within.js';
import { confirmsMove, freshSqliteUrl, placeOf, sendMove, Venue } from '../rig/venue.js';
import type { Position } from './positions.js';

const TABLES_A_SERVER = 4;
const TIME_TO_POST = 60 * SECOND;

/** A stored game, and its player to move. */
export interface Sitting extends Position {
  channel: Channel;
  user: User;
}

/** In milliseconds from the interaction. What did not come in time is Infinity. */
export interface Timing {
  acknowledged: number;
  posted: number;
}

/** Games written straight to SQLite, each good for one move that is known beforehand, so the driver costs little. */
export class Hall {
  /** In bytes. */
  largestPicture = 0;
  readonly #posts = new EventEmitter().setMaxListeners(0);
  #guild?: Guild;

  private constructor(readonly venue: Venue) {
    venue.sandbox.on('message', ({ channelId, ephemeral, attachments }, change) => {
      for (const { data } of attachments) this.largestPicture = Math.max(this.largestPicture, data.length);
      if (change === 'posted' && !ephemeral) this.#posts.emit(channelId, performance.now());
    });
  }

  static async open(): Promise<Hall> {
    return new Hall(await Venue.open(freshSqliteUrl()));
  }

  /** Stores `count` games, going round the positions, each with a channel and players of its own. */
  async seat(positions: Position[], count = positions.length): Promise<Sitting[]> {
    const sittings = [];
    for (let index = 0; index < count; index++)
      sittings.push(await this.#seatOne(positions[index % positions.length]!));
    return sittings;
  }

  async play({ user, channel, board, play }: Sitting): Promise<Timing> {
    const sentAt = performance.now();
    const [posted, answer] = await Promise.all([
      within(TIME_TO_POST, once(this.#posts, channel.id) as Promise<[number]>),
      sendMove(user, channel, board, play).catch(() => undefined),
    ]);
    if (answer && !confirmsMove(answer))
      throw new Error(`A move was not confirmed: ${answer.message?.content}`);
    return { acknowledged: answer?.acknowledgedMs ?? Infinity, posted: (posted?.[0] ?? Infinity) - sentAt };
  }

  /** Sends moves at a steady rate, whether or not the bot keeps up. */
  playAt(movesASecond: number, sittings: Sitting[]): Promise<Timing[]> {
    return Promise.all(
      sittings.map((sitting, index) => sleep((index * SECOND) / movesASecond).then(() => this.play(sitting))),
    );
  }

  async #seatOne(position: Position): Promise<Sitting> {
    const { sandbox, store } = this.venue;
    if (!this.#guild || this.#guild.channels.size === TABLES_A_SERVER) this.#guild = sandbox.addGuild();
    const channel = sandbox.addChannel(this.#guild);
    const users = position.game.players.map(({ name }) => sandbox.addUser(name));
    const players = users.map(({ id, name }) => ({ id, name }));
    const game = { ...position.game, id: BigInt(channel.id).toString(36), players };
    const { id: messageId, content: line } = sandbox.addMessage(channel, 'The board before this move.');
    const shown = { stageId: game.id, progress: game.log.length, messageId, line };
    const place = placeOf(channel);
    await store.shelf('live').save(keyOf(place), makeStored({ place, game, shown, votes: [] }, 1));
    return { ...position, channel, user: users[position.seat]! };
  }
}
