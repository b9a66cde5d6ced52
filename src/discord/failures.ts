import { DiscordAPIError } from 'discord.js';
import type { RESTJSONErrorCodes } from 'discord.js';

export const failedWith = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);
