import { list } from '../../../platform/locales/en/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, relativeTime }: Markup) => ({
  /** For a game that waits on someone. */
  waiting: {
    nudge: (mention: string, name: string) => `${mention}, ${bold(name)} is waiting for your move.`,
    offerAway: (name: string) =>
      `${bold(name)} has not moved for a day. You can mark them away until they are back.`,
    claimLater: (from: number) =>
      `If they still have not moved, you can claim the win ${relativeTime(from)}.`,
    offerClaim: 'It has now been three days, so you can also claim the win, as if they had resigned.',
    claimIsVoid: 'A win claimed in this game does not count, as not everyone has laid tiles three times.',
    claimed: 'You have claimed the win.',
    markedAway:
      "They are marked away, and play goes on. They can press I'm back until someone takes their seat.",
    seatIsYours: 'The seat is yours. This game does not count for your rating or statistics.',
    welcomeBack: 'Welcome back.',
    abandonVote: (name: string, mentions: string[]) =>
      `${bold(name)} wants to abandon the game. The game will end if ${list(mentions)} also ${mentions.length > 1 ? 'use' : 'uses'} /endgame, or Agree below.`,
    abandoned: 'The game has been abandoned.',
  },
  buttons: {
    claimWin: 'Claim the win',
    computerStandsIn: 'Let the computer play',
    skipTurns: 'Skip their turns',
  },
  refusals: {
    'no-pings-here':
      'In a DM, I can only speak when someone presses a button there. Send them a message yourself.',
    'already-voted': `You have already asked to end the game. It ends when the others agree; ${code('/resign')} lets you leave now.`,
    'not-yours-to-end': `You are not in this game, so you cannot end it. Ask its players, or a moderator who is not playing, to use ${code('/endgame')}.`,
  },
});
