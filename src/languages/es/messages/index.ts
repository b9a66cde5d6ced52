import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { anagrams } from './anagrams.js';
import { board } from './board.js';
import { events } from './events.js';
import { buttons, help } from './help.js';
import { link } from './link.js';
import { lobby } from './lobby.js';
import { page } from './page.js';
import { posting } from './posting.js';
import { history, privacy, statistics } from './records.js';
import { refusals } from './refusals.js';
import { review } from './review.js';
import { daily, duplicate, round, seasons } from './rounds.js';
import { games, settings } from './server.js';
import { turn, waiting } from './turn.js';
import { words } from './words.js';

/** The catalogue in Spanish. It is model-written, and no native speaker has checked it. */
export const spanish = (markup: Markup): Messages => ({
  anagrams: anagrams(markup),
  board: board(markup),
  buttons,
  daily: daily(markup),
  duplicate: duplicate(markup),
  events: events(markup),
  games: games(markup),
  help: help(markup),
  history: history(markup),
  link: link(markup),
  lobby: lobby(markup),
  page: page(markup),
  posting,
  privacy,
  refusals: refusals(markup),
  review: review(markup),
  round: round(markup),
  seasons: seasons(markup),
  settings: settings(markup),
  statistics: statistics(markup),
  turn: turn(markup),
  waiting: waiting(markup),
  words: words(markup),
});
