import { channelMention } from '@discordjs/builders';
import type { BaseInteraction } from 'discord.js';
import { lines } from './views/text.js';
import { openLobby } from '../rules/lobby.js';
import type { LobbySpec } from '../rules/lobby.js';
import { isRefusal } from '../rules/refusal.js';
import { seatView } from '../games/playing.js';
import { opening } from '../games/seating.js';
import { isOver } from '../games/table.js';
import type { Step } from '../games/table-repository.js';
import type { Answer, Context } from './command.js';
import { rackReply } from './views/panel.js';
import { unlessAbleToHost, unlessAbleToHostThread } from './permissions.js';
import { startThread } from './threads.js';

export async function openHere(
  context: Context,
  interaction: BaseInteraction,
  plan: LobbySpec,
): Promise<Answer> {
  const unable = unlessAbleToHost(interaction);
  if (unable) return unable;
  // The last game's result must reach the channel before its table is replaced.
  if (await isFinishing(context)) await context.announcer.catchUp(context.channel);
  const step = opening(context.channel, drawable(context, plan));
  return changeLobby(context, step, 'Your lobby is open. Friends press Join on it.');
}

export async function openInThread(
  context: Context,
  interaction: BaseInteraction,
  plan: LobbySpec,
): Promise<Answer> {
  // A plan is tried first, so that a refusal leaves no empty thread behind.
  const trial = unlessAbleToHostThread(interaction) ?? openLobby('', plan, 0);
  if (isRefusal(trial)) return trial;
  const channel = await startThread(interaction.client.rest, context.channel, context.user);
  const table = await context.tables.change(
    channel,
    context.cause,
    opening(channel, drawable(context, plan)),
  );
  if (isRefusal(table)) return table;
  return {
    content: lines(
      `Your game is in ${channelMention(channel.channelId)}.`,
      'Discord archives a thread after a quiet week. Any message there wakes it, and play goes on.',
    ),
  };
}

/** If the change starts the game, the answer is the caller's rack. */
export async function changeLobby(
  { tables, channel, cause, user }: Context,
  step: Step,
  meanwhile = '',
): Promise<Answer> {
  const table = await tables.change(channel, cause, step);
  if (isRefusal(table)) return table;
  if (!table.game) return { content: meanwhile };
  const seen = seatView(table, user.id);
  return isRefusal(seen) ? seen : rackReply(seen, 'The game has begun.');
}

async function isFinishing({ tables, channel }: Context): Promise<boolean> {
  const table = await tables.find(channel);
  return table !== undefined && isOver(table);
}

function drawable({ mayAttach }: Context, plan: LobbySpec): LobbySpec {
  return mayAttach ? plan : { ...plan, settings: { ...plan.settings, board: 'text' } };
}
