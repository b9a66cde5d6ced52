import type { ListOptions, StoredList } from '../../core/lexicon/word-lists.js';
import {
  type BoardStyle,
  type Length,
  type Level,
  type RuleSet,
  TIMER_KINDS,
} from '../../core/rules/choices.js';
import { DEFAULT_MINUTES } from '../../core/rules/deadlines.js';
import {
  type Game,
  type Human,
  isHuman,
  isKnown,
  type Settings,
  usesChallengeRules,
} from '../../core/rules/game.js';
import { computerAt, type LobbySpec, openLobby } from '../../core/rules/lobby.js';
import { isRefusal } from '../../core/rules/refusal.js';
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
  inServer: boolean;
  server: ServerSettings;
  list: Required<StoredList>;
}

/** Fills in the defaults, and refuses options that do not go together. */
export function specFor(host: Human, options: NewGameOptions, site: GameSite): LobbySpec | Refusal {
  // A server's tournament rules give way to a host who asks for hints, or for other than two players.
  const withServerRules = checkedSpec(host, { ...options, rules: options.rules ?? site.server.rules }, site);
  return isRefusal(withServerRules) ? checkedSpec(host, options, site) : withServerRules;
}

function checkedSpec(
  host: Human,
  options: NewGameOptions,
  { inServer, server, list }: GameSite,
): LobbySpec | Refusal {
  const { guests = [], computer, board = server.board, hints, minutes, rules, length } = options;
  const kind = options.timer ?? (minutes ? 'turn' : 'off');
  if (kind === 'off' && minutes) return { refused: 'minutes-without-timer' };
  const timer = kind === 'off' ? undefined : { kind, minutes: minutes ?? DEFAULT_MINUTES };
  const settings = {
    ...list,
    board,
    hints,
    timer,
    rules,
    length,
    ...policyOf(server),
  };
  const tournament = usesChallengeRules({ settings });
  if (tournament && hints) return { refused: 'tournament-hints' };

  const players = computer ? [host, computerAt(computer)] : [host];
  const isComplete = !inServer || (computer !== undefined && guests.length === 0);
  const seats = options.players ?? (tournament ? 2 : isComplete ? players.length : undefined);
  if (!inServer && (guests.length > 0 || (seats !== 1 && !computer))) return { refused: 'alone-here' };
  const spec = { settings: { ...settings, seats }, players, invited: guests };
  const trial = openLobby('', spec, 0);
  return isRefusal(trial) ? trial : spec;
}

/** The same game again: its settings and computers, with the other people invited. */
export function rematchSpec(
  host: Human,
  { settings, players }: Game,
  { server, list }: GameSite,
  board = settings.board,
): LobbySpec {
  return {
    // A host may have started with seats still free, and a rematch should not wait for those.
    settings: { ...settings, ...policyOf(server), ...list, board, seats: settings.seats && players.length },
    players: [host, ...players.filter((player) => !isHuman(player))],
    invited: players.filter(isKnown).map(({ id }) => id),
  };
}

/** What a server imposes on each new game, whatever its host would like. */
const policyOf = ({ familyFriendly }: ServerSettings): Pick<Settings, 'familyFriendly'> => ({
  familyFriendly: familyFriendly || undefined,
});
