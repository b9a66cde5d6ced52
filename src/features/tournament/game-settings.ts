import type { ListOptions, StoredList } from '../../core/lexicon/word-lists.js';
import { type BoardStyle, type Length, type RuleSet, TIMER_KINDS } from '../../core/rules/choices.js';
import { DEFAULT_MINUTES } from '../../core/rules/deadlines.js';
import type { Settings } from '../../core/rules/game.js';
import { withCustomaryBoard } from '../../core/tilesets/index.js';
import type { ServerSettings } from '../settings/server-settings.js';
import type { Refusal } from './messages/index.js';
import type { Format } from './schema.js';
import { isLive } from './tournament.js';

export const TIMERS = ['off', ...TIMER_KINDS] as const;

const LEAGUE_MINUTES = { turn: 24 * 60, clock: 3 * 24 * 60 };

/** What an organiser may ask of the games. Whatever is left out has a default. */
export interface GameOptions extends ListOptions {
  rules?: RuleSet;
  timer?: (typeof TIMERS)[number];
  minutes?: number;
  length?: Length;
  board?: BoardStyle;
}

/** The settings of every game. As in `/newgame`, minutes alone are for each turn. */
export function settingsFor(
  format: Format,
  { rules, timer, minutes, length, board }: GameOptions,
  server: ServerSettings,
  list: Required<StoredList>,
): Settings | Refusal {
  const live = isLive({ format });
  const kind = timer ?? (live && !minutes ? 'clock' : 'turn');
  if (kind === 'off' && live) return { refused: 'event-needs-timer' };
  if (kind === 'off' && minutes) return { refused: 'event-minutes-unused' };
  return withCustomaryBoard({
    ...list,
    seats: 2,
    hints: false,
    board: board ?? server.board,
    rules: rules ?? server.rules,
    length,
    timer:
      kind === 'off'
        ? undefined
        : { kind, minutes: minutes ?? (live ? DEFAULT_MINUTES : LEAGUE_MINUTES[kind]) },
    familyFriendly: server.familyFriendly || undefined,
  });
}
