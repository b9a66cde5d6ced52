import { createHash } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { z } from 'zod';
import { HOUR, MINUTE } from '../../core/rules/durations.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { type Caller, memberOf } from '../caller.js';
import { Timers } from '../jobs/time.js';
import type { Locale } from '../locales/locale.js';
import type { RefusalWithRack } from '../locales/refusals.js';
import type { Platform } from '../platform.js';
import { screenFor, type WebContext } from './calls.js';
import type { Grant } from './grant.js';
import { LIMITS } from './limits.js';
import type { Membership } from './membership.js';
import { type Denial, hello, request, type Request, type ServerMessage } from './protocol.js';

export type ConnectionDependencies = Pick<
  Platform,
  'features' | 'access' | 'background' | 'publisher' | 'time' | 'log'
> & { membership: Membership };

type Call = (caller: Caller, context: WebContext) => Promise<unknown>;

/** The first of the close codes that are an application's own. The reason tells them apart. */
const DENIED = 4000;

/** One open board: a socket, and the user whose seat token it has shown. */
export class Connection {
  readonly #timers: Timers;
  /** Set by the first message, and settled once that has been answered. */
  #opening?: Promise<void>;
  #seatToken = '';
  /** Settles once every view that has been asked for has been sent. */
  #showing: Promise<unknown> = Promise.resolve();
  #lastShown?: string;
  #hasAnswered = true;
  #window = { start: -Infinity, frames: 0 };

  constructor(
    private readonly socket: WebSocket,
    private readonly dependencies: ConnectionDependencies,
    private readonly onWelcome: (userId: string) => void,
  ) {
    this.#timers = new Timers(dependencies.time);
    this.#timers.set('hello', dependencies.time.now() + LIMITS.timeToSayHello, () => socket.terminate());
    socket.on('message', (data: Buffer) => this.#countFrame() && this.#run(this.#receive(String(data))));
    socket.on('ping', () => this.#countFrame());
    socket.on('pong', () => (this.#hasAnswered = true));
    // ws closes a socket that breaks its protocol or its size limit, and then reports it here.
    socket.on('error', () => {});
    socket.on('close', () => this.#timers.clearAll());
  }

  deny(denial: Denial): void {
    this.socket.close(DENIED, denial);
  }

  /** Closes it if its seat token no longer works. */
  recheck(): void {
    this.#run(this.#verify());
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

  /** False if there have been too many. The services have their own limits, but a frame costs a read before it gets there. */
  #countFrame(): boolean {
    const now = this.dependencies.time.now();
    if (Math.abs(now - this.#window.start) >= MINUTE) this.#window = { start: now, frames: 0 };
    if (++this.#window.frames > LIMITS.framesAMinute) this.deny('too-many');
    return this.#isOpen;
  }

  #run(work: Promise<unknown>): void {
    const guarded = work.catch((error: unknown) => {
      this.deny('unavailable');
      throw error;
    });
    this.dependencies.background.run('serve a web board', guarded);
  }

  async #receive(text: string): Promise<void> {
    if (!this.#opening) {
      const first = parse(hello, text);
      return first ? (this.#opening = this.#open(first.seatToken)) : this.deny('malformed');
    }
    const asked = parse(request, text);
    const call = asked && this.#callFor(asked);
    if (!asked || !call) return this.deny('malformed');
    await this.#opening;
    const grant = await this.#verify();
    if (grant) await this.#answer(grant, asked, call);
  }

  async #open(seatToken: string): Promise<void> {
    this.#timers.clear('hello');
    this.#seatToken = seatToken;
    const grant = await this.#verify();
    if (!grant) return;
    const { user, purpose, locale } = grant;
    this.onWelcome(user.id);
    this.#send({ type: 'welcome', purpose, user, locale });
    const stop = screenFor(this.dependencies.features, purpose)?.watch(grant, (view) =>
      this.#showInOrder(view),
    );
    this.socket.once('close', () => stop?.());
  }

  /** What a request asks for, if some feature offers that and its arguments are sound. */
  #callFor({ call }: Request): Call | undefined {
    // The reply to a ping shows that the connection is alive.
    if (call.type === 'ping') return () => Promise.resolve();
    const offered = this.dependencies.features.find(({ calls = {} }) => Object.hasOwn(calls, call.type))
      ?.calls?.[call.type];
    const args = offered?.args.safeParse(call);
    return offered && args?.success
      ? (caller, context) => offered.run(caller, args.data as never, context)
      : undefined;
  }

  /** Views are shown in the order that they were asked for, so an older one never replaces a newer. */
  #showInOrder(looking: Promise<object>): void {
    this.#showing = Promise.all([looking, this.#showing]).then(([view]) => {
      if (isRefusal(view) && view.refused === 'flooding') this.deny('too-many');
      else this.#show(isRefusal(view) ? {} : view);
    });
    this.#run(this.#showing);
  }

  /** Looks the seat token up, as every request does, and as a board that only watches does each hour. */
  async #verify(): Promise<Grant | undefined> {
    const grant = await this.dependencies.access.verify(this.#seatToken);
    if (typeof grant === 'string') return void this.deny(grant);
    if (await this.dependencies.membership.hasLeft(memberOf(grant), grant.issuedAt))
      return void this.deny('expired');
    if (!this.#isOpen) return undefined;
    this.#timers.set('verify', this.dependencies.time.now() + HOUR, () => this.recheck());
    return grant;
  }

  async #answer({ user, channel, purpose }: Grant, asked: Request, call: Call): Promise<void> {
    // It may become a game's id, so the page must not be able to choose it.
    const requestId = digestOf([user.id, channel, asked]);
    const { features, publisher } = this.dependencies;
    const publicLocale = async (): Promise<Locale> =>
      (await screenFor(features, purpose)?.publicLocale?.(channel)) ?? 'en';
    const result = await call({ user, channel, requestId }, { publisher, publicLocale }).catch(
      (err: unknown): RefusalWithRack => {
        this.dependencies.log.error(
          { err, name: asked.call.type, ...channel },
          'Could not handle a web request',
        );
        return { refused: 'failure' };
      },
    );
    await Promise.allSettled([this.#showing]);
    this.#send({ type: 'reply', id: asked.id, ...(isRefusal(result) ? { refusal: result } : { result }) });
  }

  /** A change that this user cannot see, such as another's hint, is not even signalled. */
  #show(view: object): void {
    const digest = digestOf([view]);
    if (digest === this.#lastShown) return;
    this.#lastShown = digest;
    this.#send({ type: 'table', ...view, now: this.dependencies.time.now() });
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
