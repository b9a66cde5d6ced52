import type { Translation } from '../../../platform/locales/catalogue.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  moderation: {
    void: (by, name, game) =>
      `${bold(by)} hat eine Partie von ${bold(name)} annulliert: ${escape(game)}. Wertungen und Rekorde sind jetzt so, als hätte es sie nie gegeben.`,
    reset: (by, name) => `${bold(by)} hat Wertung, Rekorde, Punkte und Serie von ${bold(name)} gelöscht.`,
    ban: (by, name) =>
      `${bold(by)} hat ${bold(name)} für die Partien, Rätsel, Turniere und Ranglisten dieses Servers gesperrt.`,
    unban: (by, name) => `${bold(by)} hat die Sperre von ${bold(name)} aufgehoben.`,
  },
  refusals: {
    'may-not-moderate': `Das geht nur mit ${bold('Server verwalten')}. Frag jemanden, der das darf.`,
    'no-such-result': `Wähle eine der vorgeschlagenen Partien. Eine Partie fehlt dort, wenn sie nicht zählte, schon annulliert ist, über ein Jahr alt ist oder gespielt wurde, bevor ich Ergebnisse aufbewahrte. ${code('/moderieren zurücksetzen')} löscht alle Ergebnisse eines Mitglieds.`,
    'nothing-to-void':
      'Nichts zu annullieren: Das geht nur ein Jahr lang, und erst seit ich Ergebnisse aufbewahre.',
    'not-banned': 'Dieses Mitglied ist nicht gesperrt.',
  },
});
