import type { Markup } from '../../../platform/locales/markup.js';

const OTHER_COMMANDS =
  '/games /reminders /takeback /board /check /words /score /history /review /stats /leaderboard /resign /endgame /settings /forget';

export const english = ({ bold, code }: Markup) => ({
  help: [
    `${bold('Start')} with ${code('/newgame')}: in a server or a DM, friends press Join, or pick a ${code('computer')} level.`,
    `${bold('Rack')} shows your tiles, only to you.`,
    `${bold('Play')} takes just a word, with any letters already down. See where it fits, then Confirm.`,
    `${bold('Faster')}: ${code('/play 8H CAT')} goes across from H8, and ${code('/play H8 CAT')} goes down. French boards swap those.`,
    `${bold('Blanks')} (?) fill any letter you lack, or say which: ${code('[C]AT')}.`,
    `${bold('Stuck?')} Exchange, Pass or Hint. A refused move costs nothing.`,
    `${bold('Waiting?')} Nudge. After a day, it offers to play on without them.`,
    `${bold('For all')}: ${code('/daily')}, ${code('/duplicate')} and ${code('/tournament create')}.`,
    `${bold('Also')}: ${OTHER_COMMANDS.split(' ').map(code).join(' ')}`,
  ].join('\n'),
});
