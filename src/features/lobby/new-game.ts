import type { ListOptions, StoredList } from '../../core/lexicon/word-lists.js';
import {
  type BoardStyle,
  type Length,
  type Level,
  type RuleSet,
  SERVER_DEFAULTS,
  TIMER_KINDS,
} from '../../core/rules/choices.js';
import { DEFAULT_MINUTES } from '../../core/rules/deadlines.js';
import {
  type Game,
  type Human,
  isKnown,
  type Player,
  type Settings,
  usesChallengeRules,
} from '../../core/rules/game.js';
import { computerAt, type LobbySpec, openLobby } from '../../core/rules/lobby.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { withCustomaryBoard } from '../../core/tilesets/index.js';
import type { ChannelRef } from '../../platform/caller.js';
import type { ServerSettings } from '../settings/server-settings.js';
import type { Refusal } from './messages/index.js';

export const TIMER_OPTIONS = ['off', ...TIMER_KINDS] as const;

/** What a host may ask for. Whatever is left out has a default. */
export interface NewGameOptions extends ListOptions {
  /** The ids of those invited. */
  guests?: string[];
  players?: number;
  board?: BoardStyle;
  computer?: Level;
  hints?: boolean;
  timer?: (typeof TIMER_OPTIONS)[number];
  minutes?: number;
  rules?: RuleSet;
  length?: Length;
}

/** Where a game is to be played. A DM has the default settings. */
export interface GameSite {
  channel: ChannelRef;
  server: ServerSettings;
  list: Required<StoredList>;
}

/** Fills in the defaults, and refuses options that do not go together. */
export function specFor(
  host: Human,
  options: NewGameOptions,
  site: GameSite,
  computers = options.computer ? [computerAt(options.computer)] : [],
): LobbySpec | Refusal {
  const specWith = (rules?: RuleSet): LobbySpec | Refusal =>
    checkedSpec([host, ...computers], options, site, rules);
  // A server's challenge rules give way to a host who asks for hints, or for other than two players.
  const withServerRules = specWith(options.rules ?? site.server.rules);
  return isRefusal(withServerRules) ? specWith(options.rules) : withServerRules;
}

function checkedSpec(
  players: Player[],
  options: NewGameOptions,
  { channel, server, list }: GameSite,
  rules: RuleSet | undefined,
): LobbySpec | Refusal {
  const { guests = [], board = server.board, hints, minutes, length } = options;
  const kind = options.timer ?? (minutes ? 'turn' : 'off');
  if (kind === 'off' && minutes) return { refused: 'minutes-without-timer' };
  if (kind !== 'off' && channel.answerOnly) return { refused: 'no-timers-here' };
  const timer = kind === 'off' ? undefined : { kind, minutes: minutes ?? DEFAULT_MINUTES };
  const settings = withCustomaryBoard({
    ...list,
    board,
    hints,
    timer,
    rules,
    length,
    familyFriendly: server.familyFriendly || undefined,
    fromServer: leftToServer(options),
  });
  const hasChallenges = usesChallengeRules({ settings });
  if (hasChallenges && hints) return { refused: 'tournament-hints' };

  const hasComputer = players.length > 1;
  const isWithBotAlone = channel.guildId === null && !channel.answerOnly;
  const isComplete = isWithBotAlone || (hasComputer && guests.length === 0);
  const seats = options.players ?? (hasChallenges ? 2 : isComplete ? players.length : undefined);
  if (isWithBotAlone && (guests.length > 0 || (seats !== 1 && !hasComputer)))
    return { refused: 'alone-here' };
  const spec = { settings: { ...settings, seats }, players, invited: guests };
  const trial = openLobby('', spec, 0);
  return isRefusal(trial) ? trial : spec;
}

/** The options that open a game again, with the other people invited. What its host left to the server is left again. */
export function rematchOptions(host: Human, { settings, players }: Game): NewGameOptions {
  const {
    board,
    rules = 'casual',
    language,
    wordList: list,
    timer,
    hints,
    length,
    seats,
    fromServer = [],
  } = settings;
  return {
    ...{ board, rules, language, list, hints, length },
    ...Object.fromEntries(fromServer.map((option) => [option, undefined])),
    timer: timer?.kind,
    minutes: timer?.minutes,
    // A host may have started with seats still free, and a rematch should not wait for those.
    players: seats && players.length,
    guests: players.filter(isKnown).flatMap(({ id }) => (id === host.id ? [] : id)),
  };
}

/** The options that follow the server's settings. A list's name also gives its language. */
function leftToServer(options: NewGameOptions): Settings['fromServer'] {
  return SERVER_DEFAULTS.filter(
    (option) => options[option] === undefined && !(option === 'language' && options.list),
  );
}
