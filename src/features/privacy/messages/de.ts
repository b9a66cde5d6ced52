import type { Translation } from '../../../platform/locales/catalogue.js';
import type { english } from './en.js';

export const german = (): Translation<typeof english> => ({
  privacy: {
    askForget:
      'Alles löschen, was über dich gespeichert ist, auf allen Servern? Deine Statistiken und Wertungen verschwinden, du gibst laufende Partien auf, und dein Name wird aus gespeicherten entfernt. Das lässt sich nicht rückgängig machen.',
    forgotten:
      'Deine Daten sind hier gelöscht, überall sonst binnen einer Minute. Schon gepostete Nachrichten bleiben.',
  },
});
