import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { gameCommand } from '../src/discord/slash.js';
import { movedReply } from '../src/discord/views/panel.js';

export const challenge = {
  data: gameCommand('challenge'),
  execute: (context) => dispute(context),
  components: { challenge: (context, [stamp = '']) => dispute(context, stamp) },
} satisfies Command;

function dispute(context: Context, stamp?: string): Promise<Answer> {
  const { games, caller, inPlace } = context;
  return answer(games.act(caller, { type: 'challenge' }, { stamp, awaitReply: inPlace }), (moved) =>
    movedReply(context, moved),
  );
}
