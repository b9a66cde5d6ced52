import {
  type Collection,
  SimpleShardingStrategy,
  WebSocketShardDestroyRecovery,
  WebSocketShardStatus,
} from 'discord.js';

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** The part of a shard's socket that is needed here. discord.js keeps the sockets private. */
interface Socket {
  status: WebSocketShardStatus;
  destroy(options: { recover: WebSocketShardDestroyRecovery }): Promise<void>;
}

/** discord.js's own sockets, which here outlast a first connection that fails and a resume that is never answered. */
export class ShardSockets extends SimpleShardingStrategy {
  readonly #manager: Manager;

  constructor(manager: Manager) {
    super(manager);
    this.#manager = manager;
  }

  /** A socket that fails goes on trying, and reports its errors as events. */
  override async connect(): Promise<void> {
    await super.connect().catch(() => undefined);
  }

  /** Has the shard log in afresh. */
  async giveUpSession(shard: number): Promise<void> {
    await this.#manager.options.updateSessionInfo(shard, null);
    const socket = (this['shards'] as Collection<number, Socket>).get(shard);
    if (socket?.status === WebSocketShardStatus.Resuming)
      await socket.destroy({ recover: WebSocketShardDestroyRecovery.Reconnect });
  }
}
