import type { BoardStyle, Language, RuleSet } from '../../../rules/game.js';
import type { Markup } from '../../markup.js';
import { plural } from './grammar.js';

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** A server's settings. Each line starts with the name of its option. */
export const settings = ({ bold, code }: Markup) => ({
  title: bold('Settings for this server'),
  saved: 'Saved. Lobbies and games that are open keep their settings.',
  board: (style: BoardStyle) => `${code('board')}: new games show the board as ${bold(style)}.`,
  rules: (rules: RuleSet) => `${code('rules')}: new games use ${bold(rules)} rules where they can.`,
  thread: {
    on: `${code('thread')}: each new game gets ${bold('its own thread')}.`,
    off: `${code('thread')}: new games are played ${bold('in the channel')}.`,
  },
  language: (language: Language) =>
    `${code('language')}: new games are in ${bold(LANGUAGE_NAMES.of(language) ?? language)}.`,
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
});

/** A member's own list of games. */
export const games = ({ bold, code, escape, relativeTime }: Markup) => ({
  title: (count: number) => `You are in ${plural(count, 'game')} here.`,
  none: `You are in no game here. Start one with ${code('/newgame')}.`,
  more: (count: number) => `There is no room to list the last ${plural(count, 'game')}.`,
  yourTurn: (link: string) => `${bold('Your turn')} in ${link}`,
  theirTurn: (name: string, link: string) => `${escape(name)} is to move in ${link}`,
  away: (link: string) => `You are marked away in ${link}`,
  lobby: (link: string) => `Waiting to start in ${link}`,
  score: (name: string, score: number) => `${escape(name)} ${bold(String(score))}`,
  noTimer: (since: number) => `No time limit. The turn began ${relativeTime(since)}.`,
});
