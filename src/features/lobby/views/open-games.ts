import { nameOf } from '../../../core/rules/game.js';
import type { View } from '../../../core/rules/view.js';
import type { ChannelRef } from '../../../platform/caller.js';
import { lines } from '../../../platform/discord/markdown.js';
import { ACCENT, type Message, paginate } from '../../../platform/discord/message.js';
import { describeDeadline, withLocalNames } from '../../play/describe.js';
import type { OpenGame } from '../../play/open-games.js';
import type { Messages } from '../messages/index.js';

const GAP = '\n\n';

/** A member's games, as many as one embed holds. */
export function openGamesMessage(text: Messages, open: OpenGame[]): Message {
  const [description] = paginate(
    open.map((game) => describe(text, game)),
    GAP,
  );
  if (!description) return { content: text.games.none };
  const overflow = open.length - description.split(GAP).length;
  return {
    content: lines(text.games.title(open.length), overflow > 0 && text.games.more(overflow)),
    embeds: [{ description, color: ACCENT }],
  };
}

/** A mention of an archived thread may show as unknown, but its address always works. */
export const addressOf = ({ guildId, channelId }: ChannelRef, messageId?: string): string =>
  `https://discord.com/channels/${[guildId ?? '@me', channelId, messageId].filter(Boolean).join('/')}`;

function describe(text: Messages, open: OpenGame): string {
  const link = addressOf(open.channel, open.messageId);
  if (!open.game) return text.games.lobby(link);
  const game = withLocalNames(text, open.game);
  return lines(
    heading(text.games, game, link),
    game.active.map((seat) => text.games.score(nameOf(game, seat), game.scores[seat] ?? 0)).join(' · '),
    describeDeadline(text, game) ?? text.games.noTimer(game.since),
  );
}

function heading(text: Messages['games'], game: View, link: string): string {
  const { seat, toMove, away } = game;
  if (seat !== undefined && away[seat]) return text.away(link);
  return seat === toMove ? text.yourTurn(link) : text.theirTurn(nameOf(game, toMove), link);
}
