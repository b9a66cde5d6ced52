import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { plural, tiles } from './grammar.js';

export const history = ({ bold, code }: Markup): Messages['history'] => ({
  title: bold('Les coups joués'),
  empty: 'Personne n’a encore joué.',
  overflow: (lines) => `La place manque pour ${plural(lines, 'ligne')} du début.`,
  fileHasAll: 'Le fichier contient tous les coups.',
  cannotSendAll: 'Pour envoyer tous les coups, il me faut ici la permission Joindre des fichiers.',
  record: `Le fichier ${code('.gcg')} est le relevé complet, tirages compris, pour Quackle ou Macondo.`,
  cannotSendRecord: `Pour envoyer le relevé ${code('.gcg')}, il me faut ici la permission Joindre des fichiers.`,

  exchange: (count) => `a échangé ${tiles(count)}`,
  out: (left) => `a fini, et gagne ${left}`,
  left: (left) => `reste avec ${left}`,
  other: {
    pass: 'a passé',
    'lost-turn': 'a contesté, et perdu son tour',
    withdrawal: 'retiré sur contestation',
    bonus: 'contesté à tort',
    resign: 'a abandonné',
    takeover: 'a pris la place',
    overtime: 'dépassement de temps',
  },
  via: {
    hint: 'avec un indice',
    'stand-in': 'en son absence',
    timer: 'temps écoulé',
    claim: 'trois jours sans jouer',
  },
});

export const statistics = ({ bold }: Markup): Messages['statistics'] => ({
  noGames: (name) => `${bold(name)} n’a fini aucune partie sur ce serveur.`,
  totals: (games, wins, average) =>
    `${plural(games, 'partie')}, ${plural(wins, 'victoire')}${average === undefined ? '' : `, moyenne de ${average}`}`,
  bingos: (count) => plural(count, 'scrabble'),
  rating: (rating, games) =>
    `Cote : ${bold(String(rating))}, sur ${plural(games, 'partie classée', 'parties classées')}`,
  whatIsRated: 'Seules les parties finies entre humains, sans indices, comptent pour la cote et les records.',
  bestGame: (score) => `Meilleure partie : ${score}`,
  bestWord: (word, score) => `Meilleur mot : ${word} pour ${score}`,
  nobodyRated: 'Personne n’est encore classé ici.',
  recordGame: (score, name) => `Meilleure partie : ${score}, par ${bold(name)}`,
  recordWord: (word, score, name) => `Meilleur mot : ${word} pour ${score}, par ${bold(name)}`,
});

export const privacy: Messages['privacy'] = {
  askForget:
    'Supprimer ce qui est conservé sur toi, sur tous les serveurs ? Tes statistiques et tes cotes disparaissent, tu abandonnes tes parties en cours, et ton nom est retiré des parties conservées. C’est irréversible.',
  forgotten:
    'Tes données sont effacées ici, et partout ailleurs d’ici une minute. Les messages déjà publiés restent.',
};
