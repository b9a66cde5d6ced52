import { dailyCatalogue } from '../../features/daily/messages/index.js';
import { duplicateCatalogue } from '../../features/duplicate/messages/index.js';
import { lobbyCatalogue } from '../../features/lobby/messages/index.js';
import { reviewCatalogue } from '../../features/review/messages/index.js';
import { takebackCatalogue } from '../../features/takeback/messages/index.js';
import { waitingCatalogue } from '../../features/waiting/messages/index.js';
import type { MessagesOf } from '../../platform/locales/catalogue.js';
import type { RefusalOf } from '../../platform/locales/refusals.js';
import { english } from './en.js';

/** The page's own messages, and those of the features that it shows. */
export const pageCatalogue = lobbyCatalogue
  .and(waitingCatalogue)
  .and(takebackCatalogue)
  .and(reviewCatalogue)
  .and(dailyCatalogue)
  .and(duplicateCatalogue)
  .extend(english, {
    es: async () => (await import('./es.js')).spanish,
    fr: async () => (await import('./fr.js')).french,
    de: async () => (await import('./de.js')).german,
  });

export type Messages = MessagesOf<typeof pageCatalogue>;
export type Refusal = RefusalOf<Messages>;
