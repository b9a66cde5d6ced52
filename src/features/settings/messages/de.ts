import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/de/grammar.js';
import { choiceNames, permissionName } from '../../../platform/locales/de/names.js';
import { listName } from '../../../platform/locales/list-name.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code }: Markup): Translation<typeof english> => ({
  settings: {
    title: bold('Einstellungen dieses Servers'),
    saved: 'Gespeichert. Offene Lobbys und Partien behalten ihre Einstellungen.',
    board: (style) => `${code('brett')}: Neue Partien zeigen das Brett als ${bold(choiceNames[style])}.`,
    rules: (rules) =>
      `${code('regeln')}: Neue Partien nutzen möglichst den Modus ${bold(choiceNames[rules])}.`,
    thread: {
      on: `${code('thread')}: Jede neue Partie bekommt ${bold('einen eigenen Thread')}.`,
      off: `${code('thread')}: Neue Partien laufen ${bold('im Kanal')}.`,
    },
    language: (language) =>
      `${code('sprache')}: Neue Partien sind auf ${bold(languageName('de', language))}.`,
    list: (name) =>
      `${code('liste')}: Neue Partien und Rätsel nutzen die Wörter aus ${bold(listName('de', name))}.`,
    dailyChannel: (mention) => `${code('rätsel-kanal')}: Das Tagesrätsel erscheint in ${mention}.`,
    noDailyChannel: `${code('rätsel-kanal')}: Der tägliche Beitrag ist ${bold('aus')}.`,
    dailyHour: (time) => `${code('rätsel-stunde')}: Der tägliche Beitrag kommt um ${time} UTC.`,
    gamesPerMember: (limit) =>
      `${code('partien-pro-mitglied')}: Ein Mitglied kann ${bold(plural(limit, 'Partie', 'Partien'))} gleichzeitig spielen.`,
    noLimit: `${code('partien-pro-mitglied')}: Es gibt ${bold('keine Grenze')} für die Partien eines Mitglieds.`,
    familyFriendly: {
      on: `${code('familienfreundlich')}: ${bold('an')}, anstößige Wörter werden abgelehnt und nie öffentlich gezeigt.`,
      off: `${code('familienfreundlich')}: ${bold('aus')}, jedes Wort der Liste ist erlaubt.`,
    },
    howToChange: `Zum Ändern gib ${code('/einstellungen')} die Einstellung als Option mit.`,
    reset: 'Zurücksetzen oder ausschalten',
  },
  refusals: {
    'not-a-manager': `Nur wer ${bold('Server verwalten')} darf, kann die Einstellungen sehen oder ändern. Frag so jemanden.`,
    'bad-daily-channel': ({ names }) =>
      `Ohne ${list(names.map(permissionName).map(bold))} kann ich in dem Kanal nicht posten, also bleibt alles, wie es war. Erlaube das oder wähle einen anderen Kanal.`,
  },
});
