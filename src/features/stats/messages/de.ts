import type { Language } from '../../../core/tilesets/tile-set.js';
import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, list, plural, points } from '../../../platform/locales/de/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const named = (language: Language): string => languageName('de', language);

export const german = ({ bold, code }: Markup): Translation<typeof english> => ({
  statistics: {
    noGames: (name) => `${bold(name)} hat auf diesem Server noch keine Partie beendet.`,
    totals: (games, wins, average) =>
      `${plural(games, 'Partie', 'Partien')}, ${plural(wins, 'Sieg', 'Siege')}${average === undefined ? '' : `, Schnitt ${average}`}`,
    bingos: (count) => plural(count, 'Bingo', 'Bingos'),
    rating: (rating, games) =>
      `Wertung: ${bold(String(rating))}, aus ${plural(games, 'gewerteten Partie', 'gewerteten Partien')}`,
    whatIsRated: 'Nur beendete Partien zwischen Menschen und ohne Tipps zählen für Wertung und Rekorde.',
    bestGame: (score) => `Beste Partie: ${score}`,
    bestWord: (word, score) => `Bestes Wort: ${word} für ${score}`,
    nobodyRated: 'Hier hat noch niemand eine Wertung.',
    recordGame: (score, name) => `Beste Partie: ${score} von ${bold(name)}`,
    recordWord: (word, score, name) => `Bestes Wort: ${word} für ${score} von ${bold(name)}`,
    onlyIn: (language) => `Hier zählen Partien auf ${named(language)}.`,
    alsoIn: (languages) =>
      `Es gibt auch Partien auf ${list(languages.map(named))}: Nutze die Option ${code('sprache')}.`,
    headToHead: (name, other, wins, draws, losses) =>
      `${bold(name)} gegen ${bold(other)}, im letzten Jahr: ${wins} gewonnen, ${draws} unentschieden, ${losses} verloren`,
  },
  refusals: {
    'no-such-month': ({ first, last }) =>
      `Ich habe Ranglisten von ${first} bis ${last}. Wähle einen der vorgeschlagenen Monate.`,
  },
  seasons: {
    titles: { ratings: 'Rangliste', daily: 'Tagesrätsel', duplicate: 'Duplicate' },
    now: 'dieser Monat',
    page: (page, pages) => `Seite ${page} von ${pages}`,
    previousPage: 'Zurück',
    nextPage: 'Weiter',
    winnersOf: (month) => `🏆 ${bold(`Die Sieger von ${month}`)}`,
    ratingsIn: (language) => `Wertung auf ${named(language)}`,
    winners: (title, names) => `${title}: ${list(names.map(bold))}`,
    nobody: {
      daily: `Noch steht niemand auf dieser Liste. ${code('/daily')} zeigt das heutige Rätsel.`,
      duplicate: `Noch steht niemand auf dieser Liste. ${code('/duplicate')} startet eine Partie.`,
    },
    totals: {
      daily: (total, played, found) =>
        `${points(total)} (${days(played)}, ${plural(found, 'bester Zug', 'beste Züge')})`,
      duplicate: (total, games, wins) =>
        `${points(total)} (${plural(games, 'Partie', 'Partien')}, ${plural(wins, 'Sieg', 'Siege')})`,
    },
    allTime: { daily: (totals) => `Tagesrätsel: ${totals}`, duplicate: (totals) => `Duplicate: ${totals}` },
    thisMonth: (totals) => `Dieser Monat: ${totals}`,
    thisMonthRated: (totals, rating) => `Dieser Monat: ${totals}, Wertung ${rating}`,
    streak: (count, longest) => `Serie: ${days(count)}, die längste ${longest}`,
  },
});
