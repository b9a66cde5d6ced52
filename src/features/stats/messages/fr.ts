import type { Language } from '../../../core/tilesets/tile-set.js';
import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, list, plural, points } from '../../../platform/locales/fr/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const named = (language: Language): string => languageName('fr', language);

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
    onlyIn: (language) => `Ceci compte les parties en ${named(language)}.`,
    alsoIn: (languages) =>
      `Il y a aussi des parties en ${list(languages.map(named))} : utilise l’option ${code('langue')}.`,
    headToHead: (name, other, wins, draws, losses) =>
      `${bold(name)} contre ${bold(other)}, depuis un an : ${plural(wins, 'victoire')}, ${plural(draws, 'nul')}, ${plural(losses, 'défaite')}`,
  },
  refusals: {
    'no-such-month': ({ first, last }) =>
      `J’ai les classements de ${first} à ${last}. Choisis un des mois que je propose.`,
  },
  seasons: {
    titles: { ratings: 'Classement', daily: 'Défi du jour', duplicate: 'Duplicate' },
    now: 'ce mois-ci',
    page: (page, pages) => `Page ${page} sur ${pages}`,
    previousPage: 'Précédent',
    nextPage: 'Suivant',
    winnersOf: (month) => `🏆 ${bold(`Les vainqueurs de ${month}`)}`,
    ratingsIn: (language) => `Cotes en ${named(language)}`,
    winners: (title, names) => `${title} : ${list(names.map(bold))}`,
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
