import { gameCommand } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { asPlayer } from '../src/discord/turns.js';
import { rackLine } from '../src/render/tiles.js';

const show = (context: Context): Promise<Answer> =>
  asPlayer(context, (seen) => ({ content: rackLine(seen.rack) }));

export const rack = {
  data: gameCommand('rack', 'See your tiles, privately'),
  execute: show,
  components: { rack: show },
} satisfies Command;
