import type { BaseInteraction } from 'discord.js';
import type { Caller } from '../../platform/caller.js';
import { answer, type Components, type Context as PlatformContext } from '../../platform/discord/command.js';
import type { Messages } from './messages/index.js';
import type { TournamentService } from './tournament-service.js';
import { hasBegun } from './tournament.js';
import { pairingsMessage, standingsMessage, withdrawQuestion } from './views.js';

export type TournamentServices = { tournaments: TournamentService };
export type Context = PlatformContext<Messages> & TournamentServices;

export const components: Components<Context> = {
  'event-enter': ({ tournaments, caller, text }, [id = '']) =>
    answer(tournaments.enter(caller, id), (event) => ({
      content: hasBegun(event) ? text.organising.youEnteredLate : text.organising.youEntered,
    })),

  // Leaving in mid-game cannot be undone, so it is asked about first.
  'event-withdraw': ({ tournaments, caller, text }, [id = '', isSure]) =>
    answer(tournaments.view(caller, id), (event) => {
      const isPlaying = event.players.some((player) => player.id === caller.user.id && !player.withdrawn);
      return isPlaying && hasBegun(event) && !event.isOver && !isSure
        ? withdrawQuestion(text, event)
        : answer(tournaments.withdraw(caller, id), () => ({ content: text.organising.youWithdrew }));
    }),

  'event-standings': ({ tournaments, caller, text }, [id, page], interaction) =>
    answer(tournaments.view(atEvent(caller, interaction), id), (event) =>
      standingsMessage(text, event, Number(page), caller.user.id),
    ),

  'event-pairings': ({ tournaments, caller, text }, [id, round, page], interaction) =>
    answer(
      tournaments.pairings(atEvent(caller, interaction), {
        id,
        round: Number(round) || undefined,
        page: Number(page),
      }),
      (pairings) => pairingsMessage(text, pairings),
    ),
};

/** Someone in a thread means the tournament of its channel. */
export function atEvent(caller: Caller, { channel }: BaseInteraction): Caller {
  const channelId = channel?.isThread() && channel.parentId;
  return channelId ? { ...caller, channel: { ...caller.channel, channelId } } : caller;
}
