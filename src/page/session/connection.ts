import { SECOND } from '../../core/rules/durations.js';
import type { Denial, Hello, Request, ServerMessage } from '../../platform/web/protocol.js';
import type { PageRefusal } from '../text.js';
import type { Call, ResultOf, Shown } from './calls.js';
import type { Credentials } from './request.js';

interface Reply<Result = unknown> {
  refusal?: PageRefusal;
  result?: Result;
}

export type Send = <C extends Call>(call: C) => Promise<Reply<ResultOf<C>>>;

interface Listener {
  onMessage: (message: Exclude<ServerMessage<Shown>, { type: 'reply' }>) => void;
  /** The socket has gone, and another will be tried. */
  onOffline: () => void;
  /** The server will not have this board back. */
  onDenied: (denial: Denial) => void;
}

/** A socket that has said nothing since one check is pinged, and after two it is given up. */
const CHECK_EVERY = 10 * SECOND;
const RETRY = { first: SECOND / 4, longest: 8 * SECOND };
const FINAL_DENIALS: Denial[] = ['expired', 'replaced', 'malformed', 'foreign-origin', 'wrong-shard'];
const OFFLINE: Reply = { refusal: { refused: 'offline' } };

/** A socket to the server that reconnects by itself. A call is never sent twice: one that is cut off is refused. */
export class Connection {
  #socket?: WebSocket;
  #listening = new AbortController();
  #failures = 0;
  #silentChecks = 0;
  #retry?: ReturnType<typeof setTimeout>;
  readonly #pending = new Map<string, (reply: Reply) => void>();
  readonly #checks = setInterval(() => this.#check(), CHECK_EVERY);

  constructor(
    private readonly credentials: Credentials,
    private readonly listener: Listener,
  ) {
    addEventListener('online', this.#wake);
    document.addEventListener('visibilitychange', this.#wake);
    this.#connect();
  }

  readonly send: Send = <C extends Call>(call: C) =>
    new Promise<Reply>((resolve) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) return resolve(OFFLINE);
      const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
      this.#pending.set(id, resolve);
      this.#socket.send(JSON.stringify({ id, call } satisfies Request));
    }) as Promise<Reply<ResultOf<C>>>;

  close(): void {
    removeEventListener('online', this.#wake);
    document.removeEventListener('visibilitychange', this.#wake);
    clearInterval(this.#checks);
    this.#disconnect();
  }

  #connect(): void {
    this.#disconnect();
    const { key, shard, seatToken } = this.credentials;
    const [, server] = key.split('/');
    const url = new URL(`s/${shard}/socket?server=${server}`, location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = (this.#socket = new WebSocket(url));
    const { signal } = (this.#listening = new AbortController());
    const hello: Hello = { type: 'hello', seatToken };
    socket.addEventListener('open', () => socket.send(JSON.stringify(hello)), { signal });
    socket.addEventListener('message', ({ data }) => this.#receive(data as string), { signal });
    socket.addEventListener('close', ({ reason }) => this.#lose(reason), { signal });
  }

  #disconnect(): void {
    clearTimeout(this.#retry);
    this.#listening.abort();
    this.#socket?.close();
    this.#socket = undefined;
    this.#silentChecks = 0;
    for (const resolve of this.#pending.values()) resolve(OFFLINE);
    this.#pending.clear();
  }

  #receive(data: string): void {
    const message = JSON.parse(data) as ServerMessage<Shown>;
    this.#silentChecks = 0;
    if (message.type === 'table') this.#failures = 0;
    if (message.type !== 'reply') return this.listener.onMessage(message);
    this.#pending.get(message.id)?.(message as Reply);
    this.#pending.delete(message.id);
  }

  #lose(reason?: string): void {
    const denial = FINAL_DENIALS.find((one) => one === reason);
    if (denial) {
      this.close();
      return this.listener.onDenied(denial);
    }
    this.#disconnect();
    this.listener.onOffline();
    // The jitter spreads out the boards that a restart cut off together.
    const delay = Math.min(RETRY.longest, RETRY.first * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), delay);
  }

  #check(): void {
    if (!this.#socket) return;
    this.#silentChecks++;
    if (this.#silentChecks === 2) void this.send({ type: 'ping' });
    else if (this.#silentChecks > 2) this.#lose();
  }

  /** A phone that wakes or finds a network should not sit out the delay. */
  readonly #wake = (): void => {
    if (!this.#socket) this.#connect();
  };
}
