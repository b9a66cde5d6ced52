import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, plural, points } from '../../../platform/locales/fr/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code }: Markup): Translation<typeof english> => ({
  statistics: {
    noGames: (name) => `${bold(name)} n’a fini aucune partie sur ce serveur.`,
    totals: (games, wins, average) =>
      `${plural(games, 'partie')}, ${plural(wins, 'victoire')}${average === undefined ? '' : `, moyenne de ${average}`}`,
    bingos: (count) => plural(count, 'scrabble'),
    rating: (rating, games) =>
      `Cote : ${bold(String(rating))}, sur ${plural(games, 'partie classée', 'parties classées')}`,
    whatIsRated:
      'Seules les parties finies entre humains, sans indices, comptent pour la cote et les records.',
    bestGame: (score) => `Meilleure partie : ${score}`,
    bestWord: (word, score) => `Meilleur mot : ${word} pour ${score}`,
    nobodyRated: 'Personne n’est encore classé ici.',
    recordGame: (score, name) => `Meilleure partie : ${score}, par ${bold(name)}`,
    recordWord: (word, score, name) => `Meilleur mot : ${word} pour ${score}, par ${bold(name)}`,
  },
  seasons: {
    titles: {
      ratings: { 'all-time': bold('Classement'), month: bold('Classement du mois') },
      daily: { 'all-time': bold('Défi du jour'), month: bold('Défi du jour, ce mois-ci') },
      duplicate: { 'all-time': bold('Duplicate'), month: bold('Duplicate, ce mois-ci') },
    },
    nobody: {
      daily: `Personne ne figure encore ici. ${code('/daily')} montre le défi du jour.`,
      duplicate: `Personne ne figure encore ici. ${code('/duplicate')} lance une partie.`,
    },
    totals: {
      daily: (total, played, found) => `${points(total)} (${days(played)}, ${plural(found, 'top')})`,
      duplicate: (total, games, wins) =>
        `${points(total)} (${plural(games, 'partie')}, ${plural(wins, 'victoire')})`,
    },
    allTime: {
      daily: (totals) => `Défi du jour : ${totals}`,
      duplicate: (totals) => `Duplicate : ${totals}`,
    },
    thisMonth: (totals) => `Ce mois-ci : ${totals}`,
    thisMonthRated: (totals, rating) => `Ce mois-ci : ${totals}, cote ${rating}`,
    streak: (count, longest) => `Série : ${days(count)}, et ${longest} au mieux`,
  },
});
