import type { z } from 'zod';

/** Discord's HTTP status, JSON error code and message for each way in which a request can fail. */
const REASONS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  invalidClient: [401, 0, 'invalid_client'],
  invalidGrant: [400, 0, 'invalid_grant'],
  unknownRoute: [404, 0, '404: Not Found'],
  rateLimited: [429, 0, 'You are being rate limited.'],
  sandboxFault: [500, 0, '500: Internal Server Error'],
  badGateway: [502, 0, '502: Bad Gateway'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyFiles: [400, 30015, 'Maximum number of attachments in a message reached (10)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  closedDm: [403, 50007, 'Cannot send messages to this user'],
  noMutualGuilds: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  invalidWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON'],
  serverTooLarge: [400, 50209, 'The server is too large for this activity'],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation",
  ],
  threadLocked: [403, 160005, 'Thread is locked'],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached'],
  titleBlocked: [400, 200001, 'Title was blocked by automatic moderation'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

/** Thrown by a route to answer with one of Discord's errors. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(reason: keyof typeof REASONS, detail?: string) {
    const [status, code, message] = REASONS[reason];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
  }

  get body(): object {
    return { code: this.code, message: this.message };
  }

  get headers(): Record<string, string> {
    return {};
  }
}

export function validate<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new ApiError('invalidBody', faults.join('; '));
}
