import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import {
  GatewayCloseCodes as CloseCode,
  GatewayDispatchEvents as Dispatch,
  GatewayIntentBits,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import type { Faults } from './faults.js';
import { BOT } from './model.js';
import { applicationPayload, guildPayload, userPayload } from './payloads.js';
import { shardOf, type World } from './world.js';

const HEARTBEAT_MS = 41_250;
const MAX_FRAME_BYTES = 4096;
const REPLAYABLE_EVENTS = 1000;
const RESUME_PATH = '/resume';
const SESSION_ENDING_CODES = [1000, 1001];

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
]);

function parseFrame(data: Buffer): z.output<typeof frameSchema> | undefined {
  try {
    return frameSchema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

/** One shard's numbered stream of events, which outlives its socket so that it can be resumed. */
class Session {
  readonly id = randomUUID();
  #sequence = 0;
  readonly #recent: string[] = [];

  constructor(
    public socket: WebSocket,
    readonly identity: z.output<typeof identify>,
  ) {}

  get connected(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  serves(guildId?: string): boolean {
    const [shard, shardCount] = this.identity.shard;
    return shardOf(guildId, shardCount) === shard;
  }

  send(event: Dispatch, data: object): void {
    const needsNoIntent = [Dispatch.Ready, Dispatch.Resumed, Dispatch.InteractionCreate].includes(event);
    if (!needsNoIntent && !(this.identity.intents & GatewayIntentBits.Guilds)) return;
    const frame = JSON.stringify({ op: Op.Dispatch, t: event, s: ++this.#sequence, d: data });
    if (this.#recent.push(frame) > REPLAYABLE_EVENTS) this.#recent.shift();
    if (this.connected) this.socket.send(frame);
  }

  /** Replays what came after `lastSeen`, or returns false if that is no longer held. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    const missed = this.#sequence - lastSeen;
    if (missed < 0 || missed > this.#recent.length) return false;
    this.socket = socket;
    for (const frame of this.#recent.slice(this.#recent.length - missed)) socket.send(frame);
    this.send(Dispatch.Resumed, {});
    return true;
  }
}

interface Settings {
  url: string;
  token: string;
  world: World;
  faults: Faults;
}

/** The WebSocket over which a bot hears of guilds and interactions. */
export class Gateway {
  readonly #sockets: WebSocketServer;
  #sessions: Session[] = [];

  constructor(
    server: Server,
    private readonly settings: Settings,
  ) {
    this.#sockets = new WebSocketServer({
      server,
      maxPayload: MAX_FRAME_BYTES,
      verifyClient: ({ req }, done) => done(this.#isUp(req.url), 503),
    });
    this.#sockets.on('connection', (socket) => this.#greet(socket));
  }

  dispatch(event: Dispatch, data: object, guildId?: string): void {
    for (const session of this.#sessions) if (session.serves(guildId)) session.send(event, data);
  }

  /** Cuts every connection as a network fault would, leaving its session open to a resume. */
  drop(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  #isUp(path = ''): boolean {
    const { gatewayDown } = this.settings.faults;
    return gatewayDown === 'resume-host' ? !path.startsWith(RESUME_PATH) : !gatewayDown;
  }

  #greet(socket: WebSocket): void {
    socket.on('message', (data: Buffer) => this.#receive(socket, data));
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      if (SESSION_ENDING_CODES.includes(code)) this.#forget((session) => session.socket === socket);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  #receive(socket: WebSocket, data: Buffer): void {
    const [frame, { handshakes }] = [parseFrame(data), this.settings.faults];
    if (!frame) socket.close(CloseCode.DecodeError);
    else if ('d' in frame && frame.d.token !== this.settings.token)
      socket.close(CloseCode.AuthenticationFailed);
    else if ('d' in frame && handshakes.length > 0) void (handshakes.shift() === 'cut' && socket.terminate());
    else if (frame.op === Op.Identify) this.#identify(socket, frame.d);
    else if (frame.op === Op.Resume) this.#resume(socket, frame.d);
    else if (frame.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
  }

  #identify(socket: WebSocket, identity: z.output<typeof identify>): void {
    const [shard, shardCount] = identity.shard;
    if (shard < 0 || shard >= shardCount) return socket.close(CloseCode.InvalidShard);
    this.#forget((old) => !old.connected && old.identity.shard[0] === shard);
    const session = new Session(socket, identity);
    this.#sessions.push(session);
    const { world, url } = this.settings;
    world.application.logins++;
    const guilds = [...world.guilds.values()].filter(({ id }) => session.serves(id));
    session.send(Dispatch.Ready, {
      v: 10,
      user: userPayload(BOT),
      application: applicationPayload(world.application),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      shard: identity.shard,
      session_id: session.id,
      resume_gateway_url: url + RESUME_PATH,
    });
    for (const guild of guilds) session.send(Dispatch.GuildCreate, guildPayload(guild));
  }

  #resume(socket: WebSocket, { session_id, seq }: z.output<typeof resume>): void {
    const session = this.#sessions.find(({ id }) => id === session_id);
    if (!session?.resume(socket, seq)) socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
  }

  #forget(ended: (session: Session) => boolean): void {
    this.#sessions = this.#sessions.filter((session) => !ended(session));
  }
}
