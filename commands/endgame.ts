import { userMention } from '@discordjs/builders';
import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { button, row } from '../src/discord/components.js';
import { gameCommand } from '../src/discord/slash.js';

export const endgame = {
  data: gameCommand('endgame'),
  execute: (context) => (context.duplicate.isRunning(context.caller.channel) ? stop(context) : vote(context)),
  components: { endgame: (context, [gameId = '']) => vote(context, gameId) },
} satisfies Command;

const stop = ({ duplicate, caller, text }: Context): Promise<Answer> =>
  answer(duplicate.stop(caller), () => ({ content: text.duplicate.youStopped }));

function vote({ games, caller, text }: Context, gameId?: string): Promise<Answer> {
  return answer(games.voteToAbandon(caller, gameId), (outcome) => {
    if (outcome.ended)
      return { content: outcome.ended === 'game' ? text.waiting.abandoned : text.lobby.youClosed };
    const waitingFor = outcome.waitingFor.map(({ id }) => id);
    return {
      content: text.waiting.abandonVote(caller.user.name, waitingFor.map(userMention)),
      rows: [row(button(text.buttons.agree, ['endgame', outcome.gameId], 'Danger'))],
      pings: outcome.isFirstVote ? waitingFor : [],
      delivery: 'public',
    };
  });
}
