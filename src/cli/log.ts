import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';

export function createLog(
  level: LevelWithSilent,
  destination: DestinationStream = pino.destination(2),
): Logger {
  return pino({ level, base: undefined, serializers: { err: describeError } }, destination);
}

/** Leaves out an error's other fields: those of discord.js hold the request, with its token and perhaps a rack. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    message: error.message,
    stack: error.stack,
    cause: error.cause ? describeError(error.cause) : undefined,
  };
}
