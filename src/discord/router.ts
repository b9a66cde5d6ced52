import { EventEmitter } from 'node:events';
import { GuildMember } from 'discord.js';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { describeRefusal } from './views/refusals.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { UnreadableValue } from '../store/store.js';
import type {
  Answer,
  Command,
  ComponentHandler,
  Components,
  Context,
  Form,
  Reply,
  BotServices,
} from './command.js';
import { parseId } from './components.js';
import { Limits } from './limits.js';
import { lackedForPosting, mayAttach } from './permissions.js';
import { privatePanelOf, respond } from './respond.js';
import type { Answerable } from './respond.js';
import { explanation } from './views/suggestions.js';

const REMEMBERED_INTERACTIONS = 10_000;

type Outcome = 'answered' | 'limited' | 'failed';

/** Hands each interaction to its command, and is the one place where a failure becomes an apology. */
export class Router extends EventEmitter<{ handled: [name: string, outcome: Outcome, seconds: number] }> {
  readonly #commands: Map<string, Command>;
  readonly #components: Map<string, ComponentHandler>;
  readonly #limits = new Limits();
  readonly #seen = new Set<string>();

  constructor(
    commands: readonly Command[],
    buttons: Components,
    private readonly services: BotServices,
    private readonly log: Logger,
  ) {
    super();
    this.#commands = new Map(commands.map((command) => [command.data.name, command]));
    this.#components = new Map(
      [buttons, ...commands.map(({ components = {} }) => components)].flatMap((some) => Object.entries(some)),
    );
  }

  async route(interaction: Interaction): Promise<void> {
    if (interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand()) return;
    if (this.#isRepeat(interaction.id)) return;
    const context = { ...this.services, ...callerOf(interaction) };
    await (interaction.isAutocomplete()
      ? this.#suggest(context, interaction)
      : respond(interaction, () => this.#reply(context, interaction)));
  }

  async #reply(context: Context, interaction: Answerable): Promise<Reply | Form> {
    const name = interaction.isChatInputCommand()
      ? interaction.commandName
      : parseId(interaction.customId).action;
    const answer = (await this.#guarded(name, context, () => this.#dispatch(context, interaction))) ?? {
      refused: 'unknown',
    };
    return isRefusal(answer) ? { content: describeRefusal(answer), delivery: 'apart' } : answer;
  }

  async #suggest(context: Context, interaction: AutocompleteInteraction): Promise<void> {
    const command = this.#commands.get(interaction.commandName);
    const choices = await this.#guarded('autocomplete', context, async () =>
      command?.autocomplete?.(context, interaction),
    );
    await interaction.respond(isRefusal(choices) ? [explanation(choices)] : (choices ?? []));
  }

  async #dispatch(context: Context, interaction: Answerable): Promise<Answer | undefined> {
    if (interaction.isChatInputCommand())
      return this.#commands.get(interaction.commandName)?.execute(context, interaction);
    const { action, args } = parseId(interaction.customId);
    return this.#components.get(action)?.(context, args, interaction);
  }

  async #guarded<T>(
    name: string,
    { user, channel }: Context,
    handle: () => Promise<T>,
  ): Promise<T | Refusal> {
    const began = performance.now();
    let outcome: Outcome = 'answered';
    try {
      const flooding = await this.#limits.unlessFlooding(user.id, name);
      if (flooding) outcome = 'limited';
      return flooding ?? (await handle());
    } catch (error) {
      outcome = 'failed';
      this.log.error({ err: error, name, ...channel }, 'Could not handle an interaction');
      return { refused: error instanceof UnreadableValue ? 'unreadable' : 'failure' };
    } finally {
      this.emit('handled', name, outcome, (performance.now() - began) / 1000);
    }
  }

  /** The gateway may deliver an event more than once. */
  #isRepeat(id: string): boolean {
    if (this.#seen.has(id)) return true;
    const [oldest = ''] = this.#seen.add(id);
    if (this.#seen.size > REMEMBERED_INTERACTIONS) this.#seen.delete(oldest);
    return false;
  }
}

/** Base 36 keeps it short enough for a nonce. */
export const causeOf = (interactionId: string): string => BigInt(interactionId).toString(36);

function callerOf(interaction: Interaction): Omit<Context, keyof BotServices> {
  const { id, user, member, guildId, channelId } = interaction;
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return {
    user: { id: user.id, name: nickname ?? user.displayName },
    channel: { guildId, channelId: channelId ?? '' },
    cause: causeOf(id),
    inPlace: privatePanelOf(interaction) !== undefined,
    mayAttach: mayAttach(interaction),
    lacking: lackedForPosting(interaction),
  };
}
