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

function vote({ games, caller, text, publicText }: Context, gameId?: string): Promise<Answer> {
  return answer(games.voteToAbandon(caller, gameId), async (outcome) => {
    if (outcome.ended)
      return { content: outcome.ended === 'game' ? text.waiting.abandoned : text.lobby.youClosed };
    const { waiting, buttons } = await publicText();
    const waitingFor = outcome.waitingFor.map(({ id }) => id);
    return {
      content: waiting.abandonVote(caller.user.name, waitingFor.map(userMention)),
      rows: [row(button(buttons.agree, ['endgame', outcome.gameId], 'Danger'))],
      pings: outcome.isFirstVote ? waitingFor : [],
      delivery: 'public',
    };
  });
}
