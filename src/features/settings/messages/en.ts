import type { BoardStyle, RuleSet } from '../../../core/rules/choices.js';
import type { Language } from '../../../core/tilesets/tile-set.js';
import { list, plural } from '../../../platform/locales/en/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';

export const english = ({ bold, code }: Markup) => ({
  /** A server's settings. Each line starts with the name of its option. */
  settings: {
    title: bold('Settings for this server'),
    saved: 'Saved. Lobbies and games that are open keep their settings.',
    board: (style: BoardStyle) => `${code('board')}: new games show the board as ${bold(style)}.`,
    rules: (rules: RuleSet) => `${code('rules')}: new games use ${bold(rules)} rules where they can.`,
    thread: {
      on: `${code('thread')}: each new game gets ${bold('its own thread')}.`,
      off: `${code('thread')}: new games are played ${bold('in the channel')}.`,
    },
    language: (language: Language) =>
      `${code('language')}: new games are in ${bold(languageName('en', language))}.`,
    list: (name: string) => `${code('list')}: new games and puzzles take their words from ${bold(name)}.`,
    dailyChannel: (mention: string) => `${code('daily-channel')}: the daily puzzle is posted in ${mention}.`,
    noDailyChannel: `${code('daily-channel')}: the daily post is ${bold('off')}.`,
    dailyHour: (time: string) => `${code('daily-hour')}: the time for the daily post is ${time} UTC.`,
    gamesPerMember: (limit: number) =>
      `${code('games-per-member')}: a member can be in ${bold(plural(limit, 'game'))} at a time.`,
    noLimit: `${code('games-per-member')}: there is ${bold('no limit')} on a member’s games.`,
    familyFriendly: {
      on: `${code('family-friendly')}: ${bold('on')}, so offensive words are refused, and never shown in public.`,
      off: `${code('family-friendly')}: ${bold('off')}, so people can play any word in the list.`,
    },
    howToChange: `To change one, give it to ${code('/settings')} as an option.`,
    reset: 'Put back to default, or turn off',
  },
  refusals: {
    'not-a-manager': `Only someone with ${bold('Manage Server')} can see or change the settings. Ask one of them.`,
    'bad-daily-channel': ({ names }: { names: string[] }) =>
      `I cannot post in that channel without ${list(names.map(bold))}, so nothing was changed. Allow that, or pick another channel.`,
  },
});
