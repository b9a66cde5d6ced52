import type { Account } from './model.js';
import type { Channel, Sandbox, User } from './sandbox.js';
import type { Runnable } from './schemas/command.js';
import { runnable } from './slash-commands.js';

/** The small server in which the terminal and the demo play: five members, the first a moderator. */
export class Room {
  readonly members: [User, ...User[]];
  readonly home: Channel;
  /** All five are in it, and the last has not installed the app. */
  readonly groupDm: Channel;
  /** The ids of uploaded files, by file name. */
  readonly uploads = new Map<string, string>();

  constructor(
    readonly sandbox: Sandbox,
    moreChannels: string[] = [],
  ) {
    const guild = sandbox.addGuild();
    this.home = sandbox.addChannel(guild);
    for (const name of moreChannels) sandbox.addChannel(guild, name);
    this.members = [
      sandbox.addUser('Player1', { moderator: true }),
      ...[2, 3, 4, 5].map((number) => sandbox.addUser(`Player${number}`)),
    ];
    this.members.at(-1)!.hasApp = false;
    this.groupDm = sandbox.addPrivateChannel(this.members, 'Group DM');
  }

  get accounts(): Account[] {
    return [...this.members, this.sandbox.bot];
  }

  /** Each channel, followed by its threads. */
  get channels(): Channel[] {
    const parents = [...(this.home.guild?.channels ?? [])].filter(({ parent }) => !parent);
    return parents.flatMap((channel) => [channel, ...channel.threads]);
  }

  get commands(): Runnable[] {
    return [...this.sandbox.commands(this.home.guildId), ...this.sandbox.commands()].flatMap(runnable);
  }

  nameOf(id: string): string | undefined {
    return [...this.accounts, ...this.channels].find((each) => each.id === id)?.name;
  }
}
