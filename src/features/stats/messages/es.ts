import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, plural, points } from '../../../platform/locales/es/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code }: Markup): Translation<typeof english> => ({
  statistics: {
    noGames: (name) => `${bold(name)} no ha terminado ninguna partida en este servidor.`,
    totals: (games, wins, average) =>
      `${plural(games, 'partida')}, ${plural(wins, 'victoria')}${average === undefined ? '' : `, media de ${average}`}`,
    bingos: (count) => plural(count, 'scrabble'),
    rating: (rating, games) =>
      `Elo: ${bold(String(rating))}, en ${plural(games, 'partida puntuable', 'partidas puntuables')}`,
    whatIsRated:
      'Solo cuentan para el Elo y los récords las partidas terminadas entre personas y sin pistas.',
    bestGame: (score) => `Mejor partida: ${score}`,
    bestWord: (word, score) => `Mejor palabra: ${word} por ${score}`,
    nobodyRated: 'Aquí nadie tiene Elo todavía.',
    recordGame: (score, name) => `Mejor partida: ${score}, de ${bold(name)}`,
    recordWord: (word, score, name) => `Mejor palabra: ${word} por ${score}, de ${bold(name)}`,
  },
  seasons: {
    titles: {
      ratings: { 'all-time': bold('Clasificación'), month: bold('Clasificación del mes') },
      daily: { 'all-time': bold('Reto diario'), month: bold('Reto diario, este mes') },
      duplicate: { 'all-time': bold('Duplicada'), month: bold('Duplicada, este mes') },
    },
    nobody: {
      daily: `Aún no hay nadie en esta lista. ${code('/daily')} muestra el reto de hoy.`,
      duplicate: `Aún no hay nadie en esta lista. ${code('/duplicate')} empieza una partida.`,
    },
    totals: {
      daily: (total, played, found) =>
        `${points(total)} (${days(played)}, ${plural(found, 'mejor jugada', 'mejores jugadas')})`,
      duplicate: (total, games, wins) =>
        `${points(total)} (${plural(games, 'partida')}, ${plural(wins, 'victoria')})`,
    },
    allTime: { daily: (totals) => `Reto diario: ${totals}`, duplicate: (totals) => `Duplicada: ${totals}` },
    thisMonth: (totals) => `Este mes: ${totals}`,
    thisMonthRated: (totals, rating) => `Este mes: ${totals}, Elo ${rating}`,
    streak: (count, longest) => `Racha: ${days(count)}, y ${longest} la más larga`,
  },
});
