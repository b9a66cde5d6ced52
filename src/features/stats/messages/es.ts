import type { Language } from '../../../core/tilesets/tile-set.js';
import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, list, plural, points } from '../../../platform/locales/es/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const named = (language: Language): string => languageName('es', language);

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
    onlyIn: (language) => `Aquí cuentan las partidas en ${named(language)}.`,
    alsoIn: (languages) =>
      `También hay partidas en ${list(languages.map(named))}: usa la opción ${code('idioma')}.`,
    headToHead: (name, other, wins, draws, losses) =>
      `${bold(name)} contra ${bold(other)}, en el último año: ${plural(wins, 'victoria')}, ${plural(draws, 'empate')}, ${plural(losses, 'derrota')}`,
  },
  refusals: {
    'no-such-month': ({ first, last }) =>
      `Tengo clasificaciones de ${first} a ${last}. Elige uno de los meses que sugiero.`,
  },
  seasons: {
    titles: { ratings: 'Clasificación', daily: 'Reto diario', duplicate: 'Duplicada' },
    now: 'este mes',
    page: (page, pages) => `Página ${page} de ${pages}`,
    previousPage: 'Anterior',
    nextPage: 'Siguiente',
    winnersOf: (month) => `🏆 ${bold(`Los ganadores de ${month}`)}`,
    ratingsIn: (language) => `Elo en ${named(language)}`,
    winners: (title, names) => `${title}: ${list(names.map(bold))}`,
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
