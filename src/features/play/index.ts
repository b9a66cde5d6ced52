import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import { ACTIVITY_SCREEN } from '../../platform/web/grant.js';
import type { SettingsFeature } from '../settings/index.js';
import type { ServerSettingsRepository } from '../settings/server-settings.js';
import { Announcer, type LobbyPoster } from './announcer.js';
import { AnswerPoster } from './answer-poster.js';
import { BoardPoster } from './board-poster.js';
import { components } from './buttons.js';
import { ComputerPlayer } from './computer-player.js';
import { runGameClocks } from './game-clocks.js';
import { GameService, type PublicLocale } from './game-service.js';
import { Matches } from './matches.js';
import { commandTranslations } from './messages/commands.js';
import { OpenGames } from './open-games.js';
import type { Context, PlayServices } from './replies.js';
import { TableRequests } from './table-requests.js';
import { TableRepository } from './tables/table-repository.js';
import { TurnService } from './turn-service.js';
import { gameScreen, playCalls } from './web.js';

/** What the features that build on games use. */
export interface PlayFeature extends Feature<Context> {
  services: PlayServices;
  tables: TableRepository;
  requests: TableRequests;
  announcer: Announcer;
  matches: Matches;
  openGames: OpenGames;
  serverSettings: ServerSettingsRepository;
}

/** A channel's table holds a lobby before its game, and `lobbyPoster` is how that is posted. */
export function createPlay(
  platform: Platform,
  { serverSettings }: SettingsFeature,
  lobbyPoster: (publicLocale: PublicLocale) => LobbyPoster,
): PlayFeature {
  const tables = new TableRepository(platform);
  const requests = new TableRequests(platform, tables);
  const games = new GameService(platform, tables, serverSettings);
  const [boards, lobbies] = [new BoardPoster(platform, games.publicLocale), lobbyPoster(games.publicLocale)];
  const announcer = new Announcer(platform, tables, boards, lobbies);
  const computer = new ComputerPlayer(platform, tables);
  const answers = new AnswerPoster(platform, tables, computer, boards, lobbies);
  const turns = new TurnService(platform, tables, requests, computer);
  runGameClocks(platform, tables);
  return {
    services: { games, turns },
    ...{ tables, requests, announcer, serverSettings },
    matches: new Matches(platform, tables, announcer),
    openGames: new OpenGames(tables, serverSettings),
    commandTranslations,
    components,
    unposted: (channel, evenIfPosted) => answers.unposted(channel, evenIfPosted),
    calls: playCalls(games, turns),
    screens: { [ACTIVITY_SCREEN]: gameScreen(games) },
  };
}
