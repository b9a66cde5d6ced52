import type { Context as PlatformContext, Reply } from '../../platform/discord/command.js';
import { linkButton, row } from '../../platform/discord/components.js';
import { lines } from '../../platform/discord/markdown.js';
import type { Feature } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import type { PlayFeature } from '../play/index.js';
import { commandTranslations } from './messages/commands.js';
import type { Messages } from './messages/index.js';
import { MyGamesService } from './my-games-service.js';
import { ReminderSender } from './reminder-sender.js';
import { ReminderService } from './reminder-service.js';
import { myGamesCalls } from './web.js';

export type MyGamesServices = { myGames: MyGamesService; reminders: ReminderService };
type Context = PlatformContext<Messages> & MyGamesServices;

export function createMyGames(platform: Platform, { tables }: PlayFeature): Feature<Context> {
  const myGames = new MyGamesService(platform, tables);
  const reminders = new ReminderService(platform);
  new ReminderSender(platform, tables, myGames, reminders);
  return {
    services: { myGames, reminders } satisfies MyGamesServices,
    commandTranslations,
    calls: myGamesCalls(platform, myGames),
    addToReply,
  };
}

/** Offers the next game after a move, and tells a user whose reminders had to stop. */
async function addToReply(
  { myGames, reminders, caller, text }: Context,
  reply: Reply,
  isCommand: boolean,
): Promise<Reply> {
  const next = reply.isMove && (await myGames.next(caller));
  // A reply that is about to be replaced would take the notice with it.
  const wasStopped = isCommand && !reply.replacement && (await reminders.takeStopNotice(caller.user.id));
  return {
    ...reply,
    ...(next && { rows: [...(reply.rows ?? []), row(linkButton(text.buttons.nextGame, next))] }),
    ...(wasStopped && { footer: lines(reply.footer, text.reminders.stopped) }),
  };
}
