import type { Answer, Command, Context } from '../src/discord/command.js';
import { hintReply } from '../src/discord/views/hint.js';
import { gameCommand } from '../src/discord/slash.js';
import { asPlayer, unlessOnTurn } from '../src/discord/turns.js';
import { allowsHints } from '../src/rules/game.js';
import { isRefusal } from '../src/rules/refusal.js';
import { hinting } from '../src/games/playing.js';

export const hint = {
  data: gameCommand('hint', 'See your best plays, privately'),
  execute: suggest,
  components: { hint: suggest },
} satisfies Command;

function suggest(context: Context): Promise<Answer> {
  return asPlayer(context, async (seen) => {
    const refusal = allowsHints(seen) ? unlessOnTurn(seen) : ({ refused: 'no-hints' } as const);
    if (refusal) return refusal;
    const candidates = await context.engines.hints(seen);
    const noted = await context.tables.change(context.channel, context.cause, hinting(seen));
    return isRefusal(noted) ? noted : hintReply(context, seen, candidates);
  });
}
