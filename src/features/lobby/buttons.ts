import { channelMention } from '@discordjs/builders';
import type { BaseInteraction } from 'discord.js';
import { LEVELS } from '../../core/rules/choices.js';
import { computerAt } from '../../core/rules/lobby.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { addressOf } from '../../platform/caller.js';
import {
  answer,
  type Components,
  type Context as PlatformContext,
  type Outcome,
} from '../../platform/discord/command.js';
import { button, linkButton, picked, row } from '../../platform/discord/components.js';
import { requireHostPermissions, requireThreadPermissions } from '../../platform/discord/permissions.js';
import { openThread } from '../../platform/discord/threads.js';
import type { LobbyService } from './lobby-service.js';
import type { Messages } from './messages/index.js';
import type { NewGameOptions } from './new-game.js';
import { threadNameFor } from './thread-names.js';
import { unpackOptions } from './thread-offer.js';
import { lobbyReply } from './views/lobby.js';

export type LobbyServices = { lobbies: LobbyService };
export type Context = PlatformContext<Messages> & LobbyServices;

export const components: Components<Context> = {
  thread(context, args, interaction) {
    const options = unpackOptions(args, context.lobbies.listNames);
    if (!options) return { refused: 'offer-gone' };
    return createInThread(context, interaction, withBoardAllowed(context, options), interaction.message?.id);
  },

  join(context, [lobbyId = '']) {
    const { lobbies, caller, text } = context;
    return answer(lobbies.join(caller, lobbyId), (table) => lobbyReply(context, table, text.lobby.youJoined));
  },

  leave(context, [lobbyId = '']) {
    const { lobbies, caller, text } = context;
    return answer(lobbies.leave(caller, lobbyId), (table) => lobbyReply(context, table, text.lobby.youLeft));
  },

  decline: ({ lobbies, caller, text }, [lobbyId = '']) =>
    answer(lobbies.decline(caller, lobbyId), () => ({ content: text.lobby.youDeclined })),

  start(context, [lobbyId = '']) {
    const { lobbies, caller, text } = context;
    return answer(lobbies.start(caller, lobbyId), (table) => lobbyReply(context, table, text.lobby.begun));
  },

  computer(context, [lobbyId = ''], interaction) {
    const { lobbies, caller, text } = context;
    const level = LEVELS.find((name) => picked(interaction).includes(name));
    if (!level) return { refused: 'stale' };
    return answer(lobbies.addComputer(caller, lobbyId, level), (table) =>
      lobbyReply(context, table, text.lobby.computerSeated(level)),
    );
  },

  rematch(context, [gameId = ''], interaction) {
    const { lobbies, caller, text, mayAttach } = context;
    return (
      requireHostPermissions(interaction) ??
      answer(lobbies.rematch(caller, gameId, mayAttach ? undefined : 'text'), (table) =>
        lobbyReply(
          context,
          table,
          table.lobby?.players.length === 1 ? text.lobby.youOpened : text.lobby.youJoined,
        ),
      )
    );
  },
};

/** Where the bot may not send a picture, the board is text. */
export const withBoardAllowed = ({ mayAttach }: Context, options: NewGameOptions): NewGameOptions =>
  mayAttach ? options : { ...options, board: 'text' };

/** The options are checked first, so that a refusal leaves no empty thread behind. */
export async function createInThread(
  context: Context,
  interaction: BaseInteraction,
  options: NewGameOptions,
  offerId?: string,
): Promise<Outcome> {
  const { lobbies, caller, text } = context;
  const refusal =
    requireThreadPermissions(interaction) ?? (await lobbies.requestThread(caller, options, offerId));
  if (refusal) return refusal;
  const shown = await context.publicText(options.language ?? 'en');
  const others = [
    ...guestNames(interaction, options.guests?.filter((id) => id !== caller.user.id) ?? []),
    ...(options.computer ? [shown.events.playerName(computerAt(options.computer))] : []),
  ];
  const name = threadNameFor(shown, [caller.user.name, ...others]);
  const channel = await openThread(context, interaction, name);
  if (isRefusal(channel)) return channel;
  return answer(lobbies.create({ ...caller, channel }, options, 1 + others.length), () => ({
    content: text.replies.inThread(channelMention(channel.channelId)),
    rows: [
      row(
        linkButton(text.buttons.toGame, addressOf(channel)),
        !!context.web && button(text.buttons.openBoard, ['web', channel.channelId]),
      ),
    ],
  }));
}

/** The names of those invited, which only a command gives. */
function guestNames(interaction: BaseInteraction, userIds: string[]): string[] {
  const resolved = interaction.isChatInputCommand() ? interaction.options.resolved : undefined;
  return [...new Set(userIds)].flatMap((id) => {
    const member = resolved?.members?.get(id);
    const nickname = member && ('nickname' in member ? member.nickname : member.nick);
    return nickname ?? resolved?.users?.get(id)?.displayName ?? [];
  });
}
