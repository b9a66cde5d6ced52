import { MARKDOWN } from '../../platform/discord/markdown.js';
import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { LobbyPoster } from '../play/announcer.js';
import type { Composed } from '../play/board-poster.js';
import type { PublicLocale } from '../play/game-service.js';
import type { PlayFeature } from '../play/index.js';
import { announcedOf, type LobbyTable } from '../play/tables/table.js';
import { components, type Context, type LobbyServices } from './buttons.js';
import { LobbyService } from './lobby-service.js';
import { commandTranslations } from './messages/commands.js';
import { lobbyCatalogue, type Messages } from './messages/index.js';
import { renameThreads } from './thread-names.js';
import { lobbyLine, lobbyMessage } from './views/lobby.js';
import { lobbyCalls } from './web.js';

export function createLobby(platform: Platform, play: PlayFeature): Feature<Context> {
  const lobbies = new LobbyService(platform, play);
  renameThreads(platform, play);
  return {
    services: { lobbies } satisfies LobbyServices,
    commandTranslations,
    components,
    calls: lobbyCalls(lobbies),
  };
}

/** A lobby is edited in place, so that invitations ping once. It is posted anew to tell its host of a decline. */
export function lobbyPoster({ publisher }: Platform, publicLocale: PublicLocale): LobbyPoster {
  const textFor = async ({ channel, lobby }: LobbyTable): Promise<Messages> =>
    lobbyCatalogue.load(await publicLocale(channel, lobby.settings.language), MARKDOWN);
  const hasNewDecline = ({ lobby, posted }: LobbyTable): boolean =>
    (lobby.declined?.change ?? 0) > (posted?.progress ?? 0);

  async function compose(table: LobbyTable): Promise<Composed> {
    const [text, { lobby }] = [await textFor(table), table];
    const message = lobbyMessage(text, lobby);
    const pings = announcedOf(table) === 0 || hasNewDecline(table) ? message.pings : [];
    return {
      message: table.channel.answerOnly ? { ...message, pings } : message,
      line: lobbyLine(text, lobby),
    };
  }

  return {
    compose,
    async post(table) {
      const { channel, posted, lobby } = table;
      const { message, line } = await compose(table);
      const isEdited =
        posted?.lobbyOrGameId === lobby.id &&
        !hasNewDecline(table) &&
        (await publisher.edit(channel, posted.messageId, message));
      const sent = isEdited
        ? posted
        : await publisher.post(await textFor(table), channel, message, {
            subject: [lobby.id, lobby.changes],
          });
      return sent && { messageId: sent.messageId, line };
    },
  };
}
