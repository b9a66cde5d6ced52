import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, plural, points } from '../../../platform/locales/de/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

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
  },
  seasons: {
    titles: {
      ratings: { 'all-time': bold('Rangliste'), month: bold('Rangliste des Monats') },
      daily: { 'all-time': bold('Tagesrätsel'), month: bold('Tagesrätsel, dieser Monat') },
      duplicate: { 'all-time': bold('Duplicate'), month: bold('Duplicate, dieser Monat') },
    },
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
