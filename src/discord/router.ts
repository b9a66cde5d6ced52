import { GuildMember } from 'discord.js';
import type { Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { describeRefusal } from '../render/refusals.js';
import { isRefusal } from '../rules/refusal.js';
import { UnreadableValue } from '../table/store.js';
import type { Answer, Command, ComponentHandler, Context, Form, Reply, Services } from './command.js';
import { parseId } from './components.js';
import { mayAttach } from './permissions.js';
import { privatePanelOf, respond } from './respond.js';
import type { Answerable } from './respond.js';

const REMEMBERED_INTERACTIONS = 10_000;
const UNKNOWN: Reply = {
  content: 'I do not know that one any more. `/help` lists what I can do.',
  delivery: 'apart',
};

/** Hands each interaction to its command, and is the one place where a failure becomes an apology. */
export class Router {
  readonly #commands: Map<string, Command>;
  readonly #components: Map<string, ComponentHandler>;
  readonly #seen = new Set<string>();

  constructor(
    commands: readonly Command[],
    private readonly services: Services,
    private readonly log: Logger,
  ) {
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    this.#components = new Map(commands.flatMap(({ components = {} }) => Object.entries(components)));
  }

  async route(interaction: Interaction): Promise<void> {
    if (interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand()) return;
    if (this.#isRepeat(interaction.id)) return;
    const context = { ...this.services, ...callerOf(interaction) };
    if (!interaction.isAutocomplete()) return respond(interaction, this.#replyTo(context, interaction));
    const command = this.#commands.get(interaction.commandName);
    await interaction.respond((await command?.autocomplete?.(context, interaction)) ?? []);
  }

  async #replyTo(context: Context, interaction: Answerable): Promise<Reply | Form> {
    try {
      const answer = (await this.#dispatch(context, interaction)) ?? UNKNOWN;
      return isRefusal(answer) ? { content: describeRefusal(answer), delivery: 'apart' } : answer;
    } catch (error) {
      this.log.error({ err: error, ...context.place }, 'Could not handle an interaction');
      return { content: apologyFor(error), delivery: 'apart' };
    }
  }

  async #dispatch(context: Context, interaction: Answerable): Promise<Answer | undefined> {
    if (interaction.isChatInputCommand())
      return this.#commands.get(interaction.commandName)?.execute(context, interaction);
    const { action, args } = parseId(interaction.customId);
    return this.#components.get(action)?.(context, args, interaction);
  }

  /** The gateway may deliver an event more than once. */
  #isRepeat(id: string): boolean {
    if (this.#seen.has(id)) return true;
    const [oldest = ''] = this.#seen.add(id);
    if (this.#seen.size > REMEMBERED_INTERACTIONS) this.#seen.delete(oldest);
    return false;
  }
}

function callerOf(interaction: Interaction): Omit<Context, keyof Services> {
  const { id, user, member, guildId, channelId } = interaction;
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return {
    user: { id: user.id, name: nickname ?? user.displayName },
    place: { guildId, channelId: channelId ?? '' },
    inPlace: privatePanelOf(interaction) !== undefined,
    mayAttach: mayAttach(interaction),
    // Base 36 keeps it short enough for a nonce.
    cause: BigInt(id).toString(36),
  };
}

function apologyFor(error: unknown): string {
  return error instanceof UnreadableValue
    ? 'What is saved for this channel cannot be read. I have left it untouched: please tell whoever runs this bot.'
    : 'Sorry, something went wrong on my side, and that was not confirmed. Check `/board`, then try again.';
}
