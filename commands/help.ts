import type { Command } from '../src/discord/command.js';
import { anywhereCommand } from '../src/discord/slash.js';

const HELP = `**Start** with \`/newgame\`: friends press Join, or pick a \`computer\` level.
**Rack** shows your tiles, only to you.
**Play** takes just a word, with any letters already down. See where it fits, then Confirm.
**Faster:** \`/play 8H CAT\` goes across from H8, and \`/play H8 CAT\` goes down.
**Blanks** (?) fill any letter you lack, or say which: \`[C]AT\`.
**Stuck?** Exchange, Pass or Hint. A refused move costs nothing.
**Waiting?** Nudge. After a day, it offers to play on without them.
**Also:** \`/board\` \`/check\` \`/score\` \`/history\` \`/review\` \`/stats\` \`/leaderboard\` \`/resign\` \`/endgame\` \`/forget\``;

export const help = {
  data: anywhereCommand('help', 'How to play'),

  execute: () => ({ content: HELP }),
} satisfies Command;
