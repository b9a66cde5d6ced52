import type { MessagesOf } from '../../../platform/locales/catalogue.js';
import type { RefusalOf } from '../../../platform/locales/refusals.js';
import { playCatalogue } from '../../play/messages/index.js';
import { english } from './en.js';

export const myGamesCatalogue = playCatalogue.extend(english, {
  es: async () => (await import('./es.js')).spanish,
  fr: async () => (await import('./fr.js')).french,
  de: async () => (await import('./de.js')).german,
});

export type Messages = MessagesOf<typeof myGamesCatalogue>;
export type Refusal = RefusalOf<Messages>;
export type Result<T> = Promise<T | Refusal>;
