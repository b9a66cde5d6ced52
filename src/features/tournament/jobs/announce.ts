import { createHash } from 'node:crypto';
import { channelAt } from '../../../platform/caller.js';
import type { Job } from '../../../platform/jobs/job.js';
import { removeChannel } from '../../../platform/platform.js';
import type { Messages } from '../messages/index.js';
import type { Notice, Tournament } from '../schema.js';
import { needsStarting } from '../tournament.js';
import { cardMessage, noticeMessage } from '../views.js';
import { type JobDependencies, publicTextOf } from './dependencies.js';

/** Keeps each tournament's card up to date, and posts its notices. Its keys are channels. */
export function announce(dependencies: JobDependencies): Job {
  const { events, publisher, jobs } = dependencies;

  /** One post at a time: storing it wakes the job for the next. */
  async function step(key: string): Promise<void> {
    const event = await events.find(channelAt(key));
    if (!event) return;
    const text = await publicTextOf(dependencies, event);
    const card = cardMessage(text, event);
    const hash = createHash('sha256').update(JSON.stringify(card)).digest('base64url');
    const notice = event.notices.find((each) => isReady(event, each));
    if (hash === event.card?.hash) return notice && postNotice(text, event, notice);

    const { id, channel, card: shown } = event;
    const isEdited = shown && (await publisher.edit(channel, shown.messageId, card));
    const sent =
      shown && (isEdited || event.isOver)
        ? shown
        : await publisher.post(text, channel, card, { subject: [id, 'card', shown?.messageId] });
    if (!sent) return removeChannel(dependencies, channel);
    await events.change(event, (latest) => ({ ...latest, card: { messageId: sent.messageId, hash } }));
  }

  async function postNotice(text: Messages, event: Tournament, notice: Notice): Promise<void> {
    const subject = [event.id, event.noticesPosted, notice.type];
    if (!(await publisher.post(text, event.channel, noticeMessage(text, event, notice), { subject })))
      return removeChannel(dependencies, event.channel);
    // Notices are only added at the end, so this one is still in the same place.
    const index = event.notices.indexOf(notice);
    await events.change(event, (latest) => ({
      ...latest,
      notices: latest.notices.toSpliced(index, 1),
      noticesPosted: latest.noticesPosted + 1,
    }));
  }

  return jobs.define({ name: 'post a tournament’s news', step });
}

/** Pairings wait for the threads that they link to. */
const isReady = ({ rounds }: Tournament, notice: Notice): boolean =>
  notice.type !== 'pairings' || !rounds.flat().some(needsStarting);
