import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Connection, type ConnectionDependencies } from './connection.js';
import { LIMITS } from './limits.js';

/** All the open boards of one process. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  readonly #all = new Set<Connection>();
  /** Oldest first. */
  readonly #byUser = new Map<string, Set<Connection>>();
  readonly #pinging = setInterval(
    () => this.#all.forEach((each) => each.ping()),
    LIMITS.timeToAnswerPing,
  ).unref();

  constructor(private readonly dependencies: ConnectionDependencies) {
    dependencies.access.on('revoked', (userId) =>
      this.#byUser.get(userId)?.forEach((each) => each.recheck()),
    );
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const connection: Connection = new Connection(socket, this.dependencies, (userId) => {
        socket.once('close', this.#register(userId, connection));
      });
      this.#all.add(connection);
      socket.once('close', () => this.#all.delete(connection));
    });
  }

  /** Pages reconnect by themselves, so this does not wait for them to agree. */
  close(): void {
    clearInterval(this.#pinging);
    this.#server.close();
    for (const socket of this.#server.clients) socket.terminate();
  }

  /** Returns a way to undo it. */
  #register(userId: string, connection: Connection): () => void {
    const boards = (this.#byUser.get(userId) ?? new Set()).add(connection);
    this.#byUser.set(userId, boards);
    for (const oldest of [...boards].slice(0, -LIMITS.boardsAUser)) oldest.deny('replaced');
    return () => {
      boards.delete(connection);
      if (boards.size === 0) this.#byUser.delete(userId);
    };
  }
}
