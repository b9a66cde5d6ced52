import type { IncomingMessage } from 'node:http';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import type { Logger } from 'pino';
import type { z } from 'zod';
import type { ChannelRef } from '../caller.js';
import type { AccessService } from './access-service.js';
import { clientOf } from './client.js';
import { ACTIVITY_SCREEN, type Grant } from './grant.js';
import { LIMITS, rateLimit } from './limits.js';
import { activityBody, type Denial, type Routes, ticketBody } from './protocol.js';

type Env = { Bindings: HttpBindings };

/** Discord's side of an Activity. */
export interface Activity {
  clientId: string;
  /** Where an instance is running, if it is. */
  locate(instanceId: string): Promise<ChannelRef | undefined>;
  /** Spends a code to learn whose it is, provided that they are in the instance. */
  identify(
    code: string,
    instanceId: string,
  ): Promise<(Pick<Grant, 'user' | 'locale'> & { accessToken: string }) | undefined>;
}

export interface RouteDependencies {
  /** The page's public address, which ends in a slash. */
  url: URL;
  shardCount: number;
  access: AccessService;
  activity?: Activity;
  log: Logger;
}

/** Says why a request to a shard must be turned away, if it must. */
export type Guard = (request: IncomingMessage) => Promise<Denial | undefined>;

export const STATUS = {
  malformed: 400,
  expired: 401,
  unconfirmed: 401,
  'foreign-origin': 403,
  'wrong-shard': 421,
  'too-many': 429,
  replaced: 429,
  unavailable: 503,
} as const satisfies Record<Denial, number>;

const PAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('#page'));

/** The page, and the routes that sign a browser in. */
export function routes(dependencies: RouteDependencies, guard: Guard): Hono<Env> {
  const { url, shardCount, access, activity, log } = dependencies;
  const root = new Hono<Env>();
  // The page's relative addresses need the slash that ends a folder.
  if (url.pathname !== '/') root.get(url.pathname.slice(0, -1), (c) => c.redirect(url.pathname));
  const app = root.basePath(url.pathname);
  const page = serveStatic({
    root: PAGE_FOLDER,
    rewriteRequestPath: (path) => path.slice(url.pathname.length),
  });

  app.use(securityHeaders(dependencies));
  app.get('/', cacheControl('no-cache'), compress(), page);
  app.get('/assets/*', cacheControl('public, max-age=31536000, immutable'), compress(), page);
  app.get('/licenses.txt', cacheControl('no-cache'), compress(), page);
  app.use(cacheControl('no-store'));
  app.get('/config', (c) =>
    c.json<Routes['GET config']['response']>({ clientId: activity?.clientId, shardCount }),
  );

  app.use('/s/*', async (c: Context<Env>, next) => {
    const denial = await guard(c.env.incoming);
    return denial ? deny(c, denial) : next();
  });
  app.use('/s/*', bodyLimit({ maxSize: LIMITS.messageBytes, onError: (c) => deny(c, 'malformed') }));

  app.post('/s/:shard/link', async (c) => {
    const body = await bodyOf(c, ticketBody);
    const seat = body ? await access.redeem(body.ticket) : 'malformed';
    if (typeof seat === 'string') return deny(c, seat);
    return c.json<Routes['POST s/:shard/link']['response']>({ seatToken: seat.token });
  });

  if (activity) {
    const maySignIn = rateLimit(LIMITS.activitySignInsAMinute);
    const mayAnyoneSignIn = rateLimit(LIMITS.allActivitySignInsAMinute);
    app.post('/s/:shard/activity', async (c) => {
      const body = await bodyOf(c, activityBody);
      if (!body) return deny(c, 'malformed');
      // What a client sends past its own limit does not count against the others.
      if (!(await maySignIn(clientOf(c.env.incoming, access))) || !(await mayAnyoneSignIn()))
        return deny(c, 'too-many');
      const channel = await activity.locate(body.instanceId);
      // Before the code is spent, since a browser sends a request again after a 421.
      if (channel && !access.serves(channel)) return deny(c, 'wrong-shard');
      const identity = channel && (await activity.identify(body.code, body.instanceId));
      if (!identity) return deny(c, 'unconfirmed');
      const { user, locale, accessToken } = identity;
      const seat = await access.issueSeat({ user, channel, locale, purpose: ACTIVITY_SCREEN });
      return c.json<Routes['POST s/:shard/activity']['response']>({
        seatToken: seat.token,
        accessToken,
        key: seat.key,
      });
    });
  }

  return app.onError((err, c) => {
    log.error({ err }, 'Could not sign a browser in');
    return deny(c, 'unavailable');
  });
}

const deny = (c: Context, denied: Denial): Response => c.json({ denied }, STATUS[denied]);

/** A parser's error quotes the body, which holds a secret, so none is let out to be logged. */
const bodyOf = <T>(c: Context, schema: z.ZodType<T>): Promise<T | undefined> =>
  c.req.json().then(
    (json: unknown) => schema.safeParse(json).data,
    () => undefined,
  );

const cacheControl =
  (value: string): MiddlewareHandler =>
  async (c, next) => {
    await next();
    c.header('Cache-Control', c.res.ok ? value : 'no-store');
  };

function securityHeaders({ url, activity }: RouteDependencies): MiddlewareHandler {
  const self = ["'self'"];
  const none = ["'none'"];
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: none,
      scriptSrc: self,
      styleSrc: self,
      fontSrc: self,
      imgSrc: self,
      // Safari before 15.4 does not count a socket as 'self'.
      connectSrc: [...self, url.origin.replace('http', 'ws')],
      baseUri: none,
      formAction: none,
      // Discord does not say from which origins its clients frame an Activity.
      ...(!activity && { frameAncestors: self }),
    },
    xFrameOptions: false,
    // The operator's proxy ends TLS, and knows what else the host serves.
    strictTransportSecurity: false,
  });
}
