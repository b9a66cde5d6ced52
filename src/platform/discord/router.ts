import { EventEmitter } from 'node:events';
import {
  type AutocompleteInteraction,
  GuildMember,
  type Interaction,
  InteractionContextType,
} from 'discord.js';
import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import type { WordLists } from '../../core/lexicon/word-lists.js';
import { SECOND } from '../../core/rules/durations.js';
import type { Language } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { Caller, ChannelRef } from '../caller.js';
import type { Feature } from '../feature.js';
import type { Catalogue } from '../locales/catalogue.js';
import type { Messages } from '../locales/index.js';
import { type Locale, localeOf } from '../locales/locale.js';
import { PLAIN } from '../locales/markup.js';
import type { RefusalWithRack } from '../locales/refusals.js';
import { RecentRequests } from '../recent-requests.js';
import type { ComponentHandler, Context, Form, Outcome, Reply, SlashCommand, Unposted } from './command.js';
import { parseId } from './components.js';
import type { FollowUps } from './follow-ups.js';
import { MARKDOWN } from './markdown.js';
import {
  isModerator,
  managesServer,
  mayAttach,
  mayEmbed,
  missingForPosting,
  requireBot,
} from './permissions.js';
import { refusalChoices, refusalReply } from './refusal-views.js';
import { replaceReply } from './replace-reply.js';
import { respondInDm } from './respond-in-dm.js';
import { type Answerable, privatePanelOf, respond } from './respond.js';
import { suggestLists } from './slash.js';

const TIME_TO_ADD = SECOND / 2;

type Status = 'answered' | 'limited' | 'failed';

interface RouterEvents {
  handled: [name: string, status: Status, seconds: number];
  /** A post that the channel refused can now go as a follow-up. */
  reachable: [channel: ChannelRef];
}

export interface RouterDependencies<Text extends Messages, Services> extends Pick<
  Context,
  'rest' | 'pacer' | 'web' | 'checkRateLimit'
> {
  commands: readonly SlashCommand<Context<Text> & Services>[];
  features: Feature<Context<Text> & Services>[];
  services: Services;
  catalogue: Catalogue<Text>;
  /** The locale of what everyone in a channel sees. */
  publicLocale: (channel: ChannelRef, language?: Language) => Promise<Locale>;
  followUps: FollowUps;
  wordLists: WordLists;
  log: Logger;
}

/** Hands each interaction to its command or button, and is the one place where a failure becomes an apology. */
export class Router<Text extends Messages, Services> extends EventEmitter<RouterEvents> {
  readonly #commands: Map<string, SlashCommand<Context<Text> & Services>>;
  readonly #components: Map<string, ComponentHandler<Context<Text> & Services>>;
  readonly #answered = new RecentRequests();

  constructor(private readonly dependencies: RouterDependencies<Text, Services>) {
    super();
    this.#commands = new Map(dependencies.commands.map((command) => [command.data.name, command]));
    this.#components = new Map(
      dependencies.features.flatMap(({ components = {} }) => Object.entries(components)),
    );
    this.#components.set('cancel', ({ text }) => ({ content: text.replies.cancelled }));
  }

  async route(interaction: Interaction): Promise<void> {
    if (interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand()) return;
    // The gateway may deliver an interaction twice, and Discord takes one answer.
    if (this.#answered.isRepeat(interaction.id)) return;
    const context = await this.#contextOf(interaction);
    if (interaction.isAutocomplete()) return this.#suggest(context, interaction);

    const { followUps } = this.dependencies;
    const { channel } = context.caller;
    let reply: Reply | Form | undefined;
    const handle = async (): Promise<Reply | Form> => (reply = await this.#reply(context, interaction));
    const unposted = (evenIfPosted: boolean): Promise<Unposted | undefined> =>
      this.#unposted(channel, evenIfPosted);
    const replyId = channel.answerOnly
      ? await respondInDm(context.text, interaction, { handle, unposted, followUps })
      : void (await this.#respond(context, interaction, handle));
    if (reply && 'replacement' in reply && reply.replacement)
      await replaceReply(context.text, interaction, reply.replacement, replyId);
  }

  async #respond(
    context: Context<Text>,
    interaction: Answerable,
    handle: () => Promise<Reply | Form>,
  ): Promise<void> {
    const { followUps, wordLists } = this.dependencies;
    const { channel } = context.caller;
    // A moderator who takes the bot's permissions away wants no posts, by any route.
    const mayPost = context.missingPermissions.length === 0;
    if (!mayPost) followUps.withdraw(channel.channelId);
    const takesFollowUps = await respond(context.text, interaction, handle, () =>
      wordLists.isBuilding ? context.text.replies.preparingList : undefined,
    );
    if (mayPost && takesFollowUps && followUps.offer(channel.channelId, interaction.webhook))
      this.emit('reachable', channel);
  }

  /** What cannot be read now waits for the next interaction. */
  async #unposted(channel: ChannelRef, evenIfPosted: boolean): Promise<Unposted | undefined> {
    const { features, log } = this.dependencies;
    try {
      for (const feature of features) {
        const found = await feature.unposted?.(channel, evenIfPosted);
        if (found) return found;
      }
    } catch (err) {
      log.error({ err, ...channel }, 'Could not bring a DM up to date');
    }
    return undefined;
  }

  async #contextOf(interaction: Interaction): Promise<Context<Text> & Services> {
    const { services, catalogue, publicLocale, rest, pacer, web, checkRateLimit } = this.dependencies;
    const [caller, locale] = [callerOf(interaction), localeOf(interaction.locale)];
    return {
      ...services,
      ...{ rest, pacer, web, checkRateLimit, caller },
      locale: interaction.locale,
      text: await catalogue.load(locale, MARKDOWN),
      plainText: await catalogue.load(locale, PLAIN),
      // A reply that needs nothing stored, such as a score, is still given while the store is failing.
      publicText: async (language) =>
        catalogue.load(
          await publicLocale(caller.channel, language).catch(() => localeOf(language ?? 'en')),
          MARKDOWN,
        ),
      inPlace: privatePanelOf(interaction) !== undefined,
      mayAttach: mayAttach(interaction),
      missingPermissions: missingForPosting(interaction),
    };
  }

  async #reply(context: Context<Text> & Services, interaction: Answerable): Promise<Reply | Form> {
    const name = interaction.isChatInputCommand()
      ? interaction.commandName
      : parseId(interaction.customId).action;
    const outcome = (await this.#guarded(name, context, () => this.#dispatch(context, interaction))) ?? {
      refused: 'unknown',
    };
    const reply = isRefusal(outcome)
      ? // Where no game can be started, say what can be done instead.
        refusalReply(context.text, (outcome.refused === 'no-game' && requireBot(interaction)) || outcome)
      : { ...outcome, mayEmbed: mayEmbed(interaction) };
    const isOverloaded = isRefusal(outcome) && ['flooding', 'failure'].includes(outcome.refused);
    if ('form' in reply || reply.delivery === 'public' || isOverloaded) return reply;
    return this.#withAdditions(context, reply, interaction.isChatInputCommand());
  }

  async #withAdditions(context: Context<Text> & Services, reply: Reply, isCommand: boolean): Promise<Reply> {
    const { features, log } = this.dependencies;
    try {
      for (const { addToReply } of features)
        if (addToReply)
          reply = await pTimeout(addToReply(context, reply, isCommand), { milliseconds: TIME_TO_ADD });
    } catch (err) {
      log.warn({ err }, 'Could not add to a reply');
    }
    return reply;
  }

  async #suggest(context: Context<Text> & Services, interaction: AutocompleteInteraction): Promise<void> {
    const command = this.#commands.get(interaction.commandName);
    const choices = await this.#guarded('autocomplete', context, async () =>
      interaction.options.getFocused(true).name === 'list'
        ? suggestLists(this.dependencies.wordLists, interaction)
        : command?.autocomplete?.(context, interaction),
    );
    await interaction.respond(
      isRefusal(choices) ? refusalChoices(context.plainText, choices) : (choices ?? []),
    );
  }

  async #dispatch(context: Context<Text> & Services, interaction: Answerable): Promise<Outcome | undefined> {
    if (interaction.isChatInputCommand())
      return this.#commands.get(interaction.commandName)?.execute(context, interaction);
    const { action, args } = parseId(interaction.customId);
    return this.#components.get(action)?.(context, args, interaction);
  }

  async #guarded<T>(
    name: string,
    { caller }: Context,
    handle: () => Promise<T>,
  ): Promise<T | RefusalWithRack> {
    const began = performance.now();
    let status: Status = 'answered';
    try {
      const result = await handle();
      if (isRefusal(result) && result.refused === 'flooding') status = 'limited';
      return result;
    } catch (error) {
      status = 'failed';
      this.dependencies.log.error({ err: error, name, ...caller.channel }, 'Could not handle an interaction');
      return { refused: 'failure' };
    } finally {
      this.emit('handled', name, status, (performance.now() - began) / 1000);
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
    channel: {
      guildId,
      channelId: channelId ?? '',
      ...(interaction.context === InteractionContextType.PrivateChannel && { answerOnly: true }),
    },
    requestId: requestIdOf(id),
    isModerator: isModerator(interaction),
    managesServer: managesServer(interaction),
  };
}
