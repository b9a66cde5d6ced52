import { MARKDOWN } from '../../platform/discord/markdown.js';
import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PostLobby } from '../play/announcer.js';
import type { PublicLocale } from '../play/game-service.js';
import type { PlayFeature } from '../play/index.js';
import { components, type Context, type LobbyServices } from './buttons.js';
import { LobbyService } from './lobby-service.js';
import { commandTranslations } from './messages/commands.js';
import { lobbyCatalogue } from './messages/index.js';
import { lobbyLine, lobbyMessage } from './views/lobby.js';
import { lobbyCalls } from './web.js';

export function createLobby(platform: Platform, play: PlayFeature): Feature<Context> {
  const lobbies = new LobbyService(platform, play);
  return {
    services: { lobbies } satisfies LobbyServices,
    commandTranslations,
    components,
    calls: lobbyCalls(lobbies),
  };
}

/** A lobby is edited in place, so that invitations ping once. It is posted anew to tell its host of a decline. */
export const lobbyPoster =
  ({ publisher }: Platform, publicLocale: PublicLocale): PostLobby =>
  async ({ channel, posted, lobby }) => {
    const text = await lobbyCatalogue.load(await publicLocale(channel, lobby.settings.language), MARKDOWN);
    const message = lobbyMessage(text, lobby);
    const isEdited =
      posted?.lobbyOrGameId === lobby.id &&
      (lobby.declined?.change ?? 0) <= posted.progress &&
      (await publisher.edit(channel, posted.messageId, message));
    const sent = isEdited
      ? posted
      : await publisher.post(text, channel, message, { subject: [lobby.id, lobby.changes] });
    return sent && { messageId: sent.messageId, line: lobbyLine(text, lobby) };
  };
