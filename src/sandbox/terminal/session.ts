import { isLoading } from '../messages.js';
import type { Room } from '../room.js';
import type { Channel, Message, User } from '../sandbox.js';
import { Display } from './display.js';

/** Who is at the keyboard, where they are, and what they may see. */
export class Session {
  readonly display: Display;
  player: User;
  channel: Channel;
  /** In the order in which they last arrived or were updated. */
  readonly #messages = new Set<Message>();
  #newestThread?: Channel;

  constructor(
    readonly room: Room,
    write: (text: string) => void,
  ) {
    this.channel = room.home;
    this.player = room.members[0];
    this.display = new Display(write, (id) => room.nameOf(id));
    room.sandbox.on('message', this.#showIfNew).on('update', this.#show).on('request', this.#followNewThread);
  }

  /** What the player can see in this channel, newest first. */
  get visible(): Message[] {
    const here = [...this.#messages].filter(
      ({ channelId, deleted }) => channelId === this.channel.id && !deleted,
    );
    return here.filter((message) => this.player.maySee(message)).reverse();
  }

  leave(): void {
    this.room.sandbox
      .off('message', this.#showIfNew)
      .off('update', this.#show)
      .off('request', this.#followNewThread);
  }

  readonly #showIfNew = (message: Message, change: string): void => {
    if (change === 'posted' && !isLoading(message)) this.#show(message);
  };

  readonly #show = (message: Message): void => {
    const channel = this.room.channels.find(({ id }) => id === message.channelId);
    if (!channel) return;
    this.#messages.delete(message);
    this.#messages.add(message);
    if (!this.player.maySee(message)) return;
    this.display.message(message, [
      ...(message.ephemeral ? [`only ${this.player.name} sees this`] : []),
      ...(channel === this.channel ? [] : [`in #${channel.name}`]),
    ]);
  };

  readonly #followNewThread = (): void => {
    const thread = this.room.home.threads.at(-1);
    // A tournament opens many threads at once, and only mentions its players in them.
    if (!thread?.members.has(this.player.id) || thread === this.#newestThread) return;
    this.channel = this.#newestThread = thread;
    this.display.say(
      `You are now in the thread #${thread.name}. Type "go ${this.room.home.name}" to go back.`,
    );
  };
}
