import { isLoading } from '../messages.js';
import type { Channel, Message, Sandbox, User } from '../sandbox.js';
import { Display } from './display.js';

/** The terminal's own server: who is at the keyboard, where they are, and what they may see. */
export class Room {
  readonly players: User[];
  readonly display: Display;
  player: User;
  channel: Channel;
  readonly #home: Channel;
  /** In the order in which they last arrived or were updated. */
  readonly #messages = new Set<Message>();
  #newestThread?: Channel;

  constructor(
    private readonly sandbox: Sandbox,
    write: (text: string) => void,
  ) {
    this.channel = this.#home = sandbox.addChannel(sandbox.addGuild());
    this.player = sandbox.addUser('Player1', { moderator: true });
    this.players = [this.player, ...[2, 3, 4].map((number) => sandbox.addUser(`Player${number}`))];
    this.display = new Display(write, (id) => this.#nameOf(id));
    sandbox.on('message', this.#showIfNew).on('update', this.#show).on('request', this.#followNewThread);
  }

  get channels(): Channel[] {
    return [this.#home, ...this.#home.threads];
  }

  /** What the player can see in this channel, newest first. */
  get visible(): Message[] {
    const here = [...this.#messages].filter(
      ({ channelId, deleted }) => channelId === this.channel.id && !deleted,
    );
    return here.filter((message) => this.#maySee(message)).reverse();
  }

  leave(): void {
    this.sandbox
      .off('message', this.#showIfNew)
      .off('update', this.#show)
      .off('request', this.#followNewThread);
  }

  readonly #showIfNew = (message: Message, change: string): void => {
    if (change === 'posted' && !isLoading(message)) this.#show(message);
  };

  readonly #show = (message: Message): void => {
    const channel = this.channels.find(({ id }) => id === message.channelId);
    if (!channel) return;
    this.#messages.delete(message);
    this.#messages.add(message);
    if (!this.#maySee(message)) return;
    this.display.message(message, [
      ...(message.ephemeral ? [`only ${this.player.name} sees this`] : []),
      ...(channel === this.channel ? [] : [`in #${channel.name}`]),
    ]);
  };

  readonly #followNewThread = (): void => {
    const thread = this.#home.threads.at(-1);
    if (!thread || thread === this.#newestThread) return;
    this.channel = this.#newestThread = thread;
    this.display.say(`You are now in the thread #${thread.name}. Type "go ${this.#home.name}" to go back.`);
  };

  #maySee({ ephemeral, visibleTo }: Message): boolean {
    return !ephemeral || visibleTo === this.player.id;
  }

  #nameOf(id: string): string | undefined {
    return [this.sandbox.bot, ...this.players, ...this.channels].find((each) => each.id === id)?.name;
  }
}
