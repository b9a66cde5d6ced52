import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code, escape }: Markup) => ({
  moderation: {
    void: (by: string, name: string, game: string) =>
      `${bold(by)} voided a game played by ${bold(name)}: ${escape(game)}. Ratings and records are now as if it had not been played.`,
    reset: (by: string, name: string) =>
      `${bold(by)} cleared the rating, records, points and streak of ${bold(name)}.`,
    ban: (by: string, name: string) =>
      `${bold(by)} banned ${bold(name)} from this server’s games, puzzles, events and leaderboards.`,
    unban: (by: string, name: string) => `${bold(by)} lifted the ban on ${bold(name)}.`,
  },
  refusals: {
    'may-not-moderate': `Only someone with ${bold('Manage Server')} can do that. Ask one of them.`,
    'no-such-result': `Choose one of the games that I suggest. A game is not listed if it did not count, is already void, is over a year old, or was played before I kept results. ${code('/moderate reset')} clears all of a member’s results.`,
    'nothing-to-void':
      'None to void. I cannot void games over a year old, or from before I kept each result.',
    'not-banned': 'That member is not banned.',
  },
});
