import { anywhereCommand } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';

const HELP = `**Start** with \`/newgame\`, and friends press Join. \`players:1\` plays alone.
**See your tiles** with Rack or \`/rack\`. Only you see them.
**Play** with \`/play\` and the square of the first letter:
\`8H CAT\` runs across, \`H8 CAT\` runs down, or say it: \`H8 across CAT\`.
Type the whole word, with any letters already down. The first word covers H8.
**Blanks** (?) can be any letter: \`[C]AT\` uses one as C.
**Stuck?** \`/exchange\` or \`/pass\`. A refused move costs nothing.
**Also:** \`/board\`, \`/score\`, \`/resign\`, \`/endgame\`.`;

export const help = {
  data: anywhereCommand('help', 'How to play'),

  execute: () => ({ content: HELP }),
} satisfies Command;
