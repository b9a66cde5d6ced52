import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { gameCommand } from '../src/discord/slash.js';
import { hintReply } from '../src/discord/views/hint.js';

export const hint = {
  data: gameCommand('hint'),
  execute: suggest,
  components: { hint: suggest },
} satisfies Command;

function suggest(context: Context): Promise<Answer> {
  return answer(context.games.hint(context.caller), ({ seen, candidates }) =>
    hintReply(context, seen, candidates),
  );
}
