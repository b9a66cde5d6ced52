import { DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';
import type { Messages } from '../locales/index.js';
import { type Message, withoutUploads } from './message.js';

export const failedWith = (error: unknown, ...codes: Code[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

export type PostObstacle = keyof Messages['posting']['remedies'];

/** Why Discord refused a post, if only a person can fix that. */
export function obstacleOf(error: unknown): PostObstacle | undefined {
  if (failedWith(error, Code.MissingAccess)) return 'access';
  if (failedWith(error, Code.ThreadLocked)) return 'locked';
  if (
    failedWith(
      error,
      Code.CannotSendMessagesToThisUser,
      Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
    )
  )
    return 'closed';
  const isForbidden = error instanceof DiscordAPIError && error.status === 403;
  return isForbidden || failedWith(error, Code.MessageWasBlockedByAutomaticModeration) ? 'other' : undefined;
}

/** Sends a message, and sends it again as text alone if its files may be why it was refused. */
export async function sendWithTextFallback<T>(
  text: Messages,
  message: Message,
  send: (message: Message) => Promise<T>,
): Promise<T> {
  try {
    return await send(message);
  } catch (error) {
    const mayBeFiles = failedWith(
      error,
      Code.MissingPermissions,
      Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
    );
    if (!mayBeFiles || !(message.picture ?? message.files)) throw error;
    return send(withoutUploads(text, message));
  }
}
