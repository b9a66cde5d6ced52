import { Catalogue, type MessagesOf } from './catalogue.js';
import { english } from './en/messages.js';
import type { RefusalOf } from './refusals.js';

export const platformCatalogue = Catalogue.EMPTY.extend(english, {
  es: async () => (await import('./es/messages.js')).spanish,
  fr: async () => (await import('./fr/messages.js')).french,
  de: async () => (await import('./de/messages.js')).german,
});

export type Messages = MessagesOf<typeof platformCatalogue>;
export type Refusal = RefusalOf<Messages>;
export type Result<T> = Promise<T | Refusal>;
