import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from './api-error.js';

/** A 429 for one route or for the whole bot, a 502 before or after the request has taken effect, or a 401. */
export type Fault = 'route-limit' | 'global-limit' | 'error-before' | 'error-after' | 'token-reset';

export interface Call {
  method: string;
  path: string;
  /** False on an interaction's routes, which the global limit spares. */
  needsBotToken: boolean;
  hasUploads: boolean;
}

const WINDOW_MS = 1000;
const INJECTED_WAIT_MS = 250;

/** A 429, with the headers and body that tell a client how long to wait. */
class RateLimited extends ApiError {
  constructor(
    private readonly global: boolean,
    private readonly waitMs: number,
  ) {
    super('rateLimited');
  }

  override get body(): object {
    return { message: this.message, retry_after: this.waitMs / 1000, global: this.global };
  }

  override get headers(): Record<string, string> {
    const seconds = this.waitMs / 1000;
    const wait = { 'retry-after': String(Math.ceil(seconds)) };
    if (this.global) return { ...wait, 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' };
    return {
      ...wait,
      'x-ratelimit-scope': 'user',
      'x-ratelimit-bucket': 'sandbox',
      'x-ratelimit-limit': '5',
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(Date.now() / 1000 + seconds),
      'x-ratelimit-reset-after': String(seconds),
    };
  }
}

/** What goes wrong with sound requests. By default, nothing does. */
export class Faults {
  /** Discord's global limit is 50. */
  requestsASecond = Infinity;
  /** Is asked about every request. */
  inject?: (call: Call) => Fault | undefined;
  /** Which gateway hosts answer 503. */
  gatewayDown?: 'resume-host' | 'all';
  /** How the gateway treats the next logins and resumes, one each: it cuts the connection, or never answers. */
  readonly handshakes: ('cut' | 'ignore')[] = [];
  /** Every request with a file is refused. */
  uploadsLimited = false;
  /** How long a request with a file takes to arrive. */
  uploadMs = 0;
  /** The most threads that a channel may have. */
  maxThreads = Infinity;
  /** AutoMod refuses a thread whose name matches. */
  barredNames?: RegExp;
  #window = { endsAt: 0, requests: 0 };

  /** Carries out a request, unless a fault is in the way. */
  async around<T>(call: Call, perform: () => T): Promise<T> {
    if (call.hasUploads && this.uploadMs > 0) await sleep(this.uploadMs);
    const fault = this.inject?.(call);
    if (call.needsBotToken) this.#count();
    if (fault === 'route-limit') throw new RateLimited(false, INJECTED_WAIT_MS);
    if (fault === 'global-limit' && call.needsBotToken) throw new RateLimited(true, INJECTED_WAIT_MS);
    if (fault === 'token-reset') throw new ApiError('unauthorized');
    if (fault === 'error-before') throw new ApiError('badGateway');
    if (call.hasUploads && this.uploadsLimited) throw new ApiError('uploadsLimited');
    const result = perform();
    if (fault === 'error-after') throw new ApiError('badGateway');
    return result;
  }

  #count(): void {
    const now = Date.now();
    if (now >= this.#window.endsAt) this.#window = { endsAt: now + WINDOW_MS, requests: 0 };
    if (++this.#window.requests > this.requestsASecond)
      throw new RateLimited(true, this.#window.endsAt - now);
  }
}
