import { EventEmitter } from 'node:events';
import { GuildMember } from 'discord.js';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { failureOf } from '../games/game-service.js';
import type { Caller, Result } from '../games/game-service.js';
import { RecentRequests } from '../games/recent-requests.js';
import type { ChannelRef } from '../games/table.js';
import { languageOfLocale } from '../languages/catalogues.js';
import type { Messages } from '../languages/messages.js';
import type { RoundServices } from '../rounds/services.js';
import type { Language } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import type { Answer, Command, ComponentHandler, Components, Context, Form, Reply } from './command.js';
import { parseId } from './components.js';
import type { FollowUps } from './follow-ups.js';
import { isModerator, lackedForPosting, managesServer, mayAttach } from './permissions.js';
import { replaceReply } from './replace-reply.js';
import { privatePanelOf, respond } from './respond.js';
import type { Answerable } from './respond.js';
import { plainTextIn, textIn } from './views/markdown.js';
import { refusalReply } from './views/panel.js';
import { refusalChoices } from './views/proposal.js';

type Outcome = 'answered' | 'limited' | 'failed';

interface RouterEvents {
  handled: [name: string, outcome: Outcome, seconds: number];
  /** A post that the channel refused can now go as a follow-up. */
  reachable: [channel: ChannelRef];
}

/** Hands each interaction to its command, and is the one place where a failure becomes an apology. */
export class Router extends EventEmitter<RouterEvents> {
  readonly #commands: Map<string, Command>;
  readonly #components: Map<string, ComponentHandler>;
  readonly #answered = new RecentRequests();

  constructor(
    commands: readonly Command[],
    buttons: Components,
    private readonly parts: Pick<
      Context,
      keyof RoundServices | 'games' | 'reviews' | 'wordFinder' | 'settings' | 'rest' | 'pacer' | 'web'
    >,
    private readonly followUps: FollowUps,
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
    // The gateway may deliver an interaction twice, and Discord takes one answer.
    if (this.#answered.isRepeat(interaction.id)) return;
    const caller = callerOf(interaction);
    const language = languageOfLocale(interaction.locale);
    const context: Context = {
      ...this.parts,
      caller,
      text: await textIn(language),
      plainText: await plainTextIn(language),
      publicText: (ofGame) => this.#publicText(caller, ofGame),
      inPlace: privatePanelOf(interaction) !== undefined,
      mayAttach: mayAttach(interaction),
      lacking: lackedForPosting(interaction),
    };
    if (interaction.isAutocomplete()) return this.#suggest(context, interaction);

    const { channel } = context.caller;
    // A moderator who takes the bot's permissions away wants no posts, by any route.
    const mayPost = context.lacking.length === 0;
    if (!mayPost) this.followUps.withdraw(channel.channelId);
    let reply: Reply | Form | undefined;
    const takesFollowUps = await respond(
      context.text,
      interaction,
      async () => (reply = await this.#reply(context, interaction)),
    );
    if (mayPost && takesFollowUps && this.followUps.offer(channel.channelId, interaction.webhook))
      this.emit('reachable', channel);
    if (reply && 'replacement' in reply && reply.replacement)
      await replaceReply(context.text, interaction, reply.replacement);
  }

  /** A reply that needs nothing stored, such as a score, is still given while the store is failing. */
  async #publicText({ channel }: Caller, ofGame?: Language): Promise<Messages> {
    return textIn(await this.parts.settings.publicLanguage(channel, ofGame).catch(() => ofGame ?? 'en'));
  }

  async #reply(context: Context, interaction: Answerable): Promise<Reply | Form> {
    const name = interaction.isChatInputCommand()
      ? interaction.commandName
      : parseId(interaction.customId).action;
    const answer = (await this.#guarded(name, context, () => this.#dispatch(context, interaction))) ?? {
      refused: 'unknown',
    };
    return isRefusal(answer) ? refusalReply(context.text, answer) : answer;
  }

  async #suggest(context: Context, interaction: AutocompleteInteraction): Promise<void> {
    const command = this.#commands.get(interaction.commandName);
    const choices = await this.#guarded('autocomplete', context, async () =>
      command?.autocomplete?.(context, interaction),
    );
    await interaction.respond(
      isRefusal(choices) ? refusalChoices(context.plainText, choices) : (choices ?? []),
    );
  }

  async #dispatch(context: Context, interaction: Answerable): Promise<Answer | undefined> {
    if (interaction.isChatInputCommand())
      return this.#commands.get(interaction.commandName)?.execute(context, interaction);
    const { action, args } = parseId(interaction.customId);
    return this.#components.get(action)?.(context, args, interaction);
  }

  async #guarded<T>(name: string, { caller }: Context, handle: () => Result<T>): Result<T> {
    const began = performance.now();
    let outcome: Outcome = 'answered';
    try {
      const result = await handle();
      if (isRefusal(result) && result.refused === 'flooding') outcome = 'limited';
      return result;
    } catch (error) {
      outcome = 'failed';
      this.log.error({ err: error, name, ...caller.channel }, 'Could not handle an interaction');
      return failureOf(error);
    } finally {
      this.emit('handled', name, outcome, (performance.now() - began) / 1000);
    }
  }
}

/** An interaction's id in base 36, which keeps it short enough for a nonce. */
export const requestIdOf = (interactionId: string): string => BigInt(interactionId).toString(36);

function callerOf(interaction: Interaction): Caller {
  const { id, user, member, guildId, channelId } = interaction;
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return {
    user: { id: user.id, name: nickname ?? user.displayName },
    channel: { guildId, channelId: channelId ?? '' },
    requestId: requestIdOf(id),
    isModerator: isModerator(interaction),
    managesServer: managesServer(interaction),
  };
}
