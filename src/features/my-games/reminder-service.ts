import { z } from 'zod';
import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Collection } from '../../platform/store/collection.js';
import type { Result } from './messages/index.js';

export const REMINDER_TIMES = ['off', 'each-turn', 'daily'] as const;
export type When = (typeof REMINDER_TIMES)[number];

const choice = z.object({
  /** It is stored as `off` only after a DM was refused, until the user has been told. */
  when: z.enum(REMINDER_TIMES),
  /** Discord's tag for the user's language. */
  locale: z.string(),
  chosenAt: z.number(),
});

export type Choice = z.infer<typeof choice>;

/** Each user's choice of reminders, which holds on every server and is read by every process. */
export class ReminderService {
  readonly choices: Collection<Choice>;

  constructor(private readonly platform: Platform) {
    this.choices = platform.collections.define({ name: 'reminders', scope: 'user', schema: choice });
  }

  /** Changes the caller's choice if `when` is given, and gives the one that holds. */
  async choose(caller: Caller, when: When | undefined, locale: string): Result<{ when: When }> {
    const flooding = await this.platform.checkRateLimit(caller);
    if (flooding) return flooding;
    if (!when) return { when: (await this.choices.get(caller.user.id))?.when ?? 'off' };
    const chosenAt = this.platform.time.now();
    await this.choices.change(caller.user.id, () =>
      when === 'off' ? undefined : { when, locale, chosenAt },
    );
    return { when };
  }

  /** Turns reminders off for a user who takes no DMs. */
  async stopForClosedDms(userId: string): Promise<void> {
    await this.choices.change(userId, (before) => before && { ...before, when: 'off' as const });
  }

  /** Whether the user has yet to be told that their reminders were stopped. It is true once. */
  async takeStopNotice(userId: string): Promise<boolean> {
    if ((await this.choices.get(userId))?.when !== 'off') return false;
    await this.choices.change(userId, (latest) => (latest?.when === 'off' ? undefined : latest));
    return true;
  }
}
