import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import { SECOND } from '../../src/core/rules/durations.js';
import { isHuman } from '../../src/core/rules/game.js';
import { toStoredTable } from '../../src/features/play/tables/schema.js';
import { channelKey } from '../../src/platform/caller.js';
import type { Channel, Guild, User } from '../../src/sandbox/sandbox.js';
import { BenchRig, channelOf, confirmsMove, freshSqliteUrl, sendMove } from '../rig/rig.js';
import type { SampledPosition } from './positions.js';

const TABLES_A_SERVER = 4;
const SEATED_TOGETHER = 200;
const TIME_TO_POST = 60 * SECOND;

/** A stored game, and its player to move. */
export interface SeededGame extends SampledPosition {
  channel: Channel;
  user: User;
  /** By seat. */
  users: User[];
}

/** In milliseconds from the interaction. What did not come in time is Infinity. */
export interface Timing {
  acknowledged: number;
  posted: number;
}

/** Games written straight to SQLite, each good for one move that is known beforehand, so the driver costs little. */
export class SeededGames {
  /** In bytes. */
  largestPicture = 0;
  readonly #posts = new EventEmitter().setMaxListeners(0);
  #guild?: Guild;

  private constructor(readonly rig: BenchRig) {
    rig.sandbox.on('message', ({ channelId, ephemeral, attachments }, change) => {
      for (const { data } of attachments) this.largestPicture = Math.max(this.largestPicture, data.length);
      if (change === 'posted' && !ephemeral) this.#posts.emit(channelId, performance.now());
    });
  }

  static async open(): Promise<SeededGames> {
    return new SeededGames(await BenchRig.open(freshSqliteUrl()));
  }

  /** Stores `count` games, going round the positions, each with a channel and players of its own. */
  async seat(positions: SampledPosition[], count = positions.length): Promise<SeededGame[]> {
    const all = Array.from({ length: count }, (_, index) => positions[index % positions.length]!);
    const seeded = [];
    // Those written together share a commit.
    while (all.length > 0)
      seeded.push(...(await Promise.all(all.splice(0, SEATED_TOGETHER).map((each) => this.#seatOne(each)))));
    return seeded;
  }

  async play({ user, channel, board, play }: SeededGame): Promise<Timing> {
    const sentAt = performance.now();
    const [posted, answer] = await Promise.all([
      pTimeout(once(this.#posts, channel.id) as Promise<[number]>, {
        milliseconds: TIME_TO_POST,
        message: false,
      }),
      sendMove(user, channel, board, play).catch(() => undefined),
    ]);
    if (answer && !confirmsMove(answer))
      throw new Error(`A move was not confirmed: ${answer.message?.content}`);
    return { acknowledged: answer?.acknowledgedMs ?? Infinity, posted: (posted?.[0] ?? Infinity) - sentAt };
  }

  /** Sends moves at a steady rate, whether or not the bot keeps up. */
  playAt(movesASecond: number, seeded: SeededGame[]): Promise<Timing[]> {
    return Promise.all(
      seeded.map((seededGame, index) =>
        sleep((index * SECOND) / movesASecond).then(() => this.play(seededGame)),
      ),
    );
  }

  async #seatOne(position: SampledPosition): Promise<SeededGame> {
    const { sandbox, store } = this.rig;
    if (!this.#guild || this.#guild.channels.size === TABLES_A_SERVER) this.#guild = sandbox.addGuild();
    const channel = sandbox.addChannel(this.#guild);
    const users = position.game.players.map(({ name }) => sandbox.addUser(name));
    const players = position.game.players.map((player, seat) =>
      isHuman(player) ? { ...player, id: users[seat]!.id } : player,
    );
    const game = { ...position.game, id: BigInt(channel.id).toString(36), players };
    const { id: messageId, content: line } = sandbox.addMessage(channel, 'The board before this move.');
    const posted = { lobbyOrGameId: game.id, progress: game.log.length, messageId, line };
    const ref = channelOf(channel);
    await store
      .namespace('live')
      .set(channelKey(ref), { revision: 1, ...toStoredTable({ channel: ref, game, posted, votes: [] }) });
    return { ...position, channel, users, user: users[position.seat]! };
  }
}
