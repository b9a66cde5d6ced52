// The ways from Discord to the web board.
import { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord.js';
import { TICKET_LIFETIME } from '../../games/access-service.js';
import type { Issued, Purpose } from '../../games/access-service.js';
import type { Result } from '../../games/game-service.js';
import type { Messages } from '../../languages/messages.js';
import { MINUTE } from '../../rules/durations.js';
import { answer } from '../command.js';
import type { Answer, Context, Reply, WebBoard } from '../command.js';
import { button, row } from '../components.js';
import type { Row } from '../message.js';

/** A row of its own, as the others may already be five. */
export const openBoardRow = ({ buttons }: Messages): Row => row(button(buttons.openBoard, ['web']));

/** A private link, unless `look` finds nothing for it to open. The Activity opens only ordinary games. */
export async function offerLink(
  { caller: { user, channel }, text, web }: Context,
  locale: string,
  purpose: Purpose,
  look: () => Result<unknown>,
): Promise<Answer> {
  if (!web) return { content: text.link.notSetUp, delivery: 'apart' };
  const hasActivity = web.hasActivity && purpose === 'game';
  return answer(look(), async () =>
    linkReply(
      text,
      { ...web, hasActivity },
      await web.access.issueTicket({ user, channel, locale, purpose }),
    ),
  );
}

/** The link is there even with an Activity, which Discord may refuse to open without telling the bot. */
export function linkReply(
  text: Messages,
  web: WebBoard,
  { token, key, shard }: Issued,
  more: Record<string, string> = {},
): Reply {
  // A browser sends the fragment to no server, so the ticket reaches no proxy's log.
  const fragment = new URLSearchParams({ key, shard: String(shard), ticket: token, ...more });
  const address = `${web.url.href}#${fragment.toString()}`;
  const link = new ButtonBuilder()
    .setStyle(ButtonStyle.Link)
    .setLabel(text.buttons.inBrowser)
    .setURL(address);
  return {
    content: text.link.offer(TICKET_LIFETIME / MINUTE),
    rows: [row(link, web.hasActivity && button(text.buttons.inDiscord, ['launch']))],
    delivery: 'apart',
  };
}

export const launchReply = (text: Messages): Reply => ({
  launch: true,
  content: text.link.launchFailed,
  rows: [openBoardRow(text)],
  delivery: 'apart',
});
