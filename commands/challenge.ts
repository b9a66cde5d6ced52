import type { Answer, Command, Context } from '../src/discord/command.js';
import { gameCommand } from '../src/discord/slash.js';
import { asPlayer, asPlayerAt, takeTurn } from '../src/discord/turns.js';
import { isTournament } from '../src/rules/game.js';
import type { SeatView } from '../src/rules/view.js';

export const challenge = {
  data: gameCommand('challenge', 'Challenge the last play, under tournament rules'),

  execute: (context) => asPlayer(context, (seen) => dispute(context, seen)),

  components: {
    challenge: (context, [stamp]) => asPlayerAt(context, stamp, (seen) => dispute(context, seen)),
  },
} satisfies Command;

function dispute(context: Context, seen: SeatView): Answer | Promise<Answer> {
  return isTournament(seen) ? takeTurn(context, seen, { type: 'challenge' }) : { refused: 'no-challenges' };
}
