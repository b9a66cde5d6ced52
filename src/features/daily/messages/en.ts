import { plural } from '../../../platform/locales/en/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';

const tries = (count: number): string => (count === 1 ? '1 try' : `${count} tries`);

export const english = ({ bold, code, relativeTime }: Markup) => ({
  /** A `play` here is a whole sentence about one, such as "CAT at 8H across for 10 points." */
  daily: {
    title: (date: string) => bold(`Daily puzzle, ${date}`),
    task: 'Find the play that scores most.',
    howTo: `Press Play or use ${code('/daily word:')}. A word without a square takes its best place.`,
    tried: (play: string, percent: number) => `${play} That is ${bold(`${percent}%`)} of the best.`,
    triesLeft: (count: number) => `You have ${tries(count)} left, and your best counts.`,
    found: '🏆 You found the best play!',
    noTriesLeft: 'That was your last try.',
    ends: (at: number) => `This puzzle ends ${relativeTime(at)}.`,
    endsAt: (clock: string) => `This puzzle ends at ${clock}.`,
    next: (at: number) => `The answer comes with the next puzzle, ${relativeTime(at)}.`,
    streak: (days: number) => `Your streak: ${plural(days, 'day')}.`,
    serverStreak: (days: number) => `The server’s streak: ${plural(days, 'day')}.`,
    yesterday: (play: string) => `Yesterday’s best play: ${play}`,
    answered: (count: number) => (count === 0 ? 'Nobody answered.' : `${plural(count, 'member')} answered.`),
    percent: (percent: number) => `${percent}%`,
    shared: (name: string, date: string) => `${bold(name)} played the daily puzzle of ${date}.`,
    sharedHere: 'Your result is in the channel.',
    howToShare: `To share it, use ${code('/daily')} in Discord.`,
    sharedStreak: (days: number) => `Streak: ${plural(days, 'day')}. ${code('/daily')} shows the puzzle.`,
  },
  buttons: {
    share: 'Share',
  },
  refusals: {
    'puzzle-over': `That puzzle is over. ${code('/daily')} shows today’s.`,
    'no-tries-left': 'You have no tries left today. The next puzzle comes at midnight UTC.',
    'already-tried': 'You have already tried that, so it costs nothing. Try another play.',
    'nothing-to-share': `You have no result today. Answer with ${code('/daily')} first.`,
    'already-shared': 'You have already shared that result. You can share again after another try.',
  },
});
