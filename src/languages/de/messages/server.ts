import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { plural } from './grammar.js';

export const settings = ({ bold, code }: Markup): Messages['settings'] => ({
  title: bold('Einstellungen dieses Servers'),
  saved: 'Gespeichert. Offene Lobbys und Partien behalten ihre Einstellungen.',
  board: (style) => `${code('brett')}: Neue Partien zeigen das Brett als ${bold(choiceNames[style])}.`,
  rules: (rules) => `${code('regeln')}: Neue Partien nutzen möglichst den Modus ${bold(choiceNames[rules])}.`,
  thread: {
    on: `${code('thread')}: Jede neue Partie bekommt ${bold('einen eigenen Thread')}.`,
    off: `${code('thread')}: Neue Partien laufen ${bold('im Kanal')}.`,
  },
  language: (language) => `${code('sprache')}: Neue Partien sind auf ${bold(choiceNames[language])}.`,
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
});

export const games = ({ bold, code, escape, relativeTime }: Markup): Messages['games'] => ({
  title: (count) => `Du spielst hier ${plural(count, 'Partie', 'Partien')}.`,
  none: `Du spielst hier keine Partie. Starte eine mit ${code('/neue-partie')}.`,
  more: (count) => `Für ${plural(count, 'weitere Partie', 'weitere Partien')} ist kein Platz.`,
  yourTurn: (link) => `${bold('Du bist dran')} in ${link}`,
  theirTurn: (name, link) => `${escape(name)} ist am Zug in ${link}`,
  away: (link) => `Du giltst als abwesend in ${link}`,
  lobby: (link) => `Wartet auf den Start in ${link}`,
  score: (name, score) => `${escape(name)} ${bold(String(score))}`,
  noTimer: (since) => `Kein Zeitlimit. Der Zug begann ${relativeTime(since)}.`,
});
