import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import type { z } from 'zod';
import type { AccessService, Grant } from '../games/access-service.js';
import type { Background } from '../games/background.js';
import { failureOf } from '../games/game-service.js';
import type { GameService, Refused, TableView } from '../games/game-service.js';
import type { ReviewService } from '../games/review/review-service.js';
import { Timers } from '../games/timers.js';
import type { Time } from '../games/timers.js';
import type { RoundServices } from '../rounds/services.js';
import { HOUR, MINUTE } from '../rules/durations.js';
import { isRefusal } from '../rules/refusal.js';
import { perform } from './calls.js';
import { LIMITS } from './limits.js';
import { hello, request } from './protocol.js';
import type { Denial, Request, RoundTable, ServerMessage } from './protocol.js';
import { answerRound, watchRound } from './rounds.js';

export interface ConnectionParts extends RoundServices {
  games: GameService;
  reviews: ReviewService;
  access: AccessService;
  background: Background;
  time: Time;
  log: Logger;
}

/** The first of the close codes that are an application's own. The reason tells them apart. */
const DENIED = 4000;

/** One open board: a socket, and the user whose seat token it has shown. */
export class Connection {
  readonly #timers: Timers;
  /** Set by the first message, and settled once that has been answered. */
  #opening?: Promise<void>;
  #seatToken = '';
  #lastShown?: string;
  #hasAnswered = true;
  #window = { start: -Infinity, frames: 0 };

  constructor(
    private readonly socket: WebSocket,
    private readonly parts: ConnectionParts,
    private readonly onWelcome: (userId: string) => void,
  ) {
    this.#timers = new Timers(parts.time);
    this.#timers.set('hello', parts.time.now() + LIMITS.timeToSayHello, () => socket.terminate());
    socket.on('message', (data: Buffer) => this.#admit() && this.#run(this.#receive(String(data))));
    socket.on('ping', () => this.#admit());
    socket.on('pong', () => (this.#hasAnswered = true));
    // ws closes a socket that breaks its protocol or its size limit, and then reports it here.
    socket.on('error', () => {});
    socket.on('close', () => this.#timers.clearAll());
  }

  deny(denial: Denial): void {
    this.socket.close(DENIED, denial);
  }

  /** Keeps proxies from closing an idle socket, and drops one that did not answer the last ping. */
  ping(): void {
    if (!this.#hasAnswered) return this.socket.terminate();
    this.#hasAnswered = false;
    this.socket.ping();
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Counts a frame. The game service has its own limits, but each frame costs a read before it gets there. */
  #admit(): boolean {
    const now = this.parts.time.now();
    if (Math.abs(now - this.#window.start) >= MINUTE) this.#window = { start: now, frames: 0 };
    if (++this.#window.frames > LIMITS.framesAMinute) this.deny('too-many');
    return this.#isOpen;
  }

  #run(work: Promise<unknown>): void {
    const guarded = work.catch((error: unknown) => {
      this.deny('unavailable');
      throw error;
    });
    this.parts.background.run('serve a web board', guarded);
  }

  async #receive(text: string): Promise<void> {
    if (!this.#opening) {
      const first = parse(hello, text);
      return first ? (this.#opening = this.#open(first.seatToken)) : this.deny('malformed');
    }
    const asked = parse(request, text);
    if (!asked) return this.deny('malformed');
    await this.#opening;
    const grant = await this.#verify();
    if (grant) await this.#answer(grant, asked);
  }

  async #open(seatToken: string): Promise<void> {
    const { games } = this.parts;
    this.#timers.clear('hello');
    this.#seatToken = seatToken;
    const grant = await this.#verify();
    if (!grant) return;
    const { user, channel, purpose, locale } = grant;
    this.onWelcome(user.id);
    this.#send({ type: 'welcome', purpose, user, locale });
    if (purpose !== 'game') return this.#watchRound(grant);
    this.socket.once(
      'close',
      games.subscribe(grant, (table) => this.#show(table)),
    );

    const table = await games.view({ user, channel, requestId: '' });
    // A change that came during the read is the newer of the two.
    if (this.#lastShown) return;
    if (!isRefusal(table)) this.#show(table);
    else if (table.refused === 'no-game') this.#show(undefined);
    else this.deny('too-many');
  }

  /** Views are shown in the order that they were asked for, so an older one never has the last word. */
  #watchRound(grant: Grant): void {
    let shown: Promise<unknown> = Promise.resolve();
    const stop = watchRound(this.parts, grant, (looking) => {
      shown = Promise.all([looking, shown]).then(([round]) => {
        if (!isRefusal(round)) this.#show(undefined, round);
        else if (round.refused === 'flooding') this.deny('too-many');
        else this.#show(undefined);
      });
      this.#run(shown);
    });
    this.socket.once('close', stop);
  }

  /** Looks the seat token up, as every request does, and as a board that only watches does each hour. */
  async #verify(): Promise<Grant | undefined> {
    const grant = await this.parts.access.verify(this.#seatToken);
    if (typeof grant === 'string') return void this.deny(grant);
    if (!this.#isOpen) return undefined;
    this.#timers.set('verify', this.parts.time.now() + HOUR, () => this.#run(this.#verify()));
    return grant;
  }

  async #answer({ user, channel, purpose }: Grant, asked: Request): Promise<void> {
    // It may become a game's id, so the page must not be able to choose it.
    const requestId = digestOf([user.id, channel, asked]);
    const [caller, { call }] = [{ user, channel, requestId }, asked];
    const performing =
      call.type === 'answer'
        ? answerRound(this.parts, caller, purpose, call)
        : perform(this.parts, caller, call);
    const result = await performing.catch((err: unknown): Refused => {
      this.parts.log.error({ err, name: asked.call.type, ...channel }, 'Could not handle a web request');
      return failureOf(err);
    });
    this.#send({ type: 'reply', id: asked.id, ...(isRefusal(result) ? { refusal: result } : { result }) });
  }

  /** A change that this user cannot see, such as another's hint, is not even signalled. */
  #show(table: TableView | undefined, round?: RoundTable): void {
    const digest = digestOf([table, round]);
    if (digest === this.#lastShown) return;
    this.#lastShown = digest;
    this.#send({ type: 'table', table, round, now: this.parts.time.now() });
  }

  #send(message: ServerMessage): void {
    // The page gets the whole table when it reconnects, so nothing need wait here for a slow reader.
    if (this.socket.bufferedAmount > LIMITS.unsentBytes) this.socket.terminate();
    else this.socket.send(JSON.stringify(message));
  }
}

function parse<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A 64-bit hash in base 36, which is the form of an interaction's request id. */
const digestOf = (values: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(values)).digest().readBigUInt64BE().toString(36);
