import { SECOND } from '../../core/rules/durations.js';
import type { Messages } from '../locales/index.js';
import type { Replacement } from './command.js';
import { sendWithTextFallback } from './failures.js';
import { toOptions } from './message.js';
import type { Answerable } from './respond.js';

const PROGRESS_EVERY = 3 * SECOND;

/** Shows the progress of slow work in a reply's text, and then puts its result in the reply's place. */
export async function replaceReply(
  text: Messages,
  interaction: Answerable,
  work: Replacement,
  messageId = '@original',
): Promise<void> {
  let editing: Promise<unknown> = Promise.resolve();
  let due = 0;
  const result = await work((content) => {
    if (performance.now() < due) return;
    due = Infinity;
    editing = interaction
      .editReply({ message: messageId, content, allowedMentions: { parse: [] } })
      // Progress that cannot be shown is no reason to give up the result.
      .catch(() => undefined)
      .finally(() => (due = performance.now() + PROGRESS_EVERY));
  });
  await editing;
  await sendWithTextFallback(text, result, (message) =>
    interaction.editReply({ ...toOptions(message), message: messageId }),
  );
}
