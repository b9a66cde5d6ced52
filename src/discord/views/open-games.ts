import type { OpenGame } from '../../games/open-games.js';
import { describeDeadline } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import { nameOf } from '../../rules/game.js';
import type { View } from '../../rules/view.js';
import { ACCENT, paginate } from '../message.js';
import type { Message } from '../message.js';
import { lines } from './markdown.js';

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

function describe(text: Messages, { channel, messageId, game }: OpenGame): string {
  // A mention of an archived thread may show as unknown, but its address always works.
  const path = [channel.guildId ?? '@me', channel.channelId, messageId].filter(Boolean).join('/');
  const link = `https://discord.com/channels/${path}`;
  if (!game) return text.games.lobby(link);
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
