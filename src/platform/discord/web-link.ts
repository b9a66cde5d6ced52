// The ways from Discord to the web board.
import { ButtonBuilder } from '@discordjs/builders';
import { type BaseInteraction, ButtonStyle, ChannelType } from 'discord.js';
import { MINUTE } from '../../core/rules/durations.js';
import type { Messages } from '../locales/index.js';
import { type Issued, TICKET_LIFETIME } from '../web/access-service.js';
import { ACTIVITY_SCREEN } from '../web/grant.js';
import { answer, type Context, type Outcome, type Reply, type WebBoard } from './command.js';
import { button, row } from './components.js';
import type { Row } from './message.js';

/** A row of its own, as the others may already be five. */
export const openBoardRow = ({ buttons }: Messages): Row => row(button(buttons.openBoard, ['web']));

/** Discord opens an Activity in a text channel, a voice channel or a DM, and in no thread or announcement channel. */
export function withActivityAllowed<C extends Context>(context: C, interaction: BaseInteraction): C {
  const type = interaction.channel?.type;
  const mayOpen = !interaction.inGuild() || type === ChannelType.GuildText || type === ChannelType.GuildVoice;
  return mayOpen || !context.web ? context : { ...context, web: { ...context.web, hasActivity: false } };
}

/** A private link to a screen, unless `look` finds nothing for it to show. `more` is for the page to read. */
export async function offerLink(
  { caller: { user, channel }, locale, text, web }: Context,
  purpose: string,
  look: () => Promise<unknown>,
  more?: Record<string, string>,
): Promise<Outcome> {
  if (!web) return { content: text.link.notSetUp, delivery: 'apart' };
  const hasActivity = web.hasActivity && purpose === ACTIVITY_SCREEN && !more;
  return answer(look(), async () =>
    linkReply(
      text,
      { ...web, hasActivity },
      await web.access.issueTicket({ user, channel, locale, purpose }),
      more,
    ),
  );
}

/** The link is there even with an Activity, which Discord may refuse to open without telling the bot. */
function linkReply(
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
