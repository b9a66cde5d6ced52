import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { coordinate, days, list, plural, points } from './grammar.js';

export const daily = ({ bold, code, relativeTime }: Markup): Messages['daily'] => ({
  title: (date) => bold(`Défi du jour, ${date}`),
  task: 'Trouve le coup qui rapporte le plus.',
  howTo: `Appuie sur Jouer ou donne ton mot à ${code('/daily')}. Un mot sans case prend sa meilleure place.`,
  tried: (play, percent) => `${play} Cela fait ${bold(`${percent} %`)} du top.`,
  triesLeft: (count) => `Il te reste ${plural(count, 'essai')}, et le meilleur compte.`,
  found: '🏆 Tu as trouvé le top !',
  noTriesLeft: 'C’était ton dernier essai.',
  next: (at) => `La solution arrive avec le prochain défi, ${relativeTime(at)}.`,
  streak: (count) => `Ta série : ${days(count)}.`,
  serverStreak: (count) => `La série du serveur : ${days(count)}.`,
  yesterday: (play) => `Le top d’hier : ${play}`,
  answered: (count) =>
    count === 0 ? 'Personne n’a répondu.' : `${plural(count, 'membre a', 'membres ont')} répondu.`,
  percent: (percent) => `${percent} %`,
  shared: (name, date) => `${bold(name)} a joué le défi du ${date}.`,
  howToShare: `Pour le partager, utilise ${code('/daily')} dans Discord.`,
  sharedStreak: (count) => `Série : ${days(count)}. ${code('/daily')} montre le défi.`,
});

export const duplicate = ({ bold, code, relativeTime }: Markup): Messages['duplicate'] => ({
  started: (rounds) => `Le duplicate a commencé, en ${plural(rounds, 'coup')}. ${code('/endgame')} l’arrête.`,
  threadName: (name) => `Duplicate avec ${name}`,
  round: (round, rounds) => bold(`Duplicate, coup ${round} sur ${rounds}`),
  deadline: (at) => `Fin des réponses ${relativeTime(at)}.`,
  howTo: `Tout le monde peut répondre, en privé : appuie sur Jouer ou utilise ${code('/play')}. Le meilleur coup va sur le plateau.`,
  earlier: 'Un duplicate a commencé ici.',

  sealed: (play) => `Ta réponse : ${play}`,
  mayChange: 'Personne ne la voit, et tu peux la changer jusqu’à la fin du coup.',
  scoresLess: (score) => `⚠️ Elle remplace une réponse qui valait plus, ${points(score)}.`,

  result: (round, play) => `Coup ${round} : ${play}`,
  foundBy: (name, answered) => `Trouvé par ${bold(name)}, sur ${plural(answered, 'réponse')}.`,
  tiedBy: (names, others, answered) =>
    `Score atteint par ${list([...names.map(bold), ...(others > 0 ? [plural(others, 'autre')] : [])])}, sur ${plural(answered, 'réponse')}.`,
  byComputer: 'Personne n’a répondu, donc l’ordinateur a joué.',
  wasBest: 'C’était le top.',
  best: (play) => `Le top : ${play}`,
  possible: (players, total) => `${plural(players, 'joueur')}. Le total des tops est de ${total}.`,

  over: bold('Le duplicate est fini'),
  ending: {
    rounds: 'C’était le dernier coup.',
    unanswered: 'Personne n’a répondu pendant deux coups.',
    tiles: 'Il n’y a plus de lettres.',
    words: 'Je ne peux plus lire sa liste de mots.',
    stopped: 'Il a été arrêté, donc le coup en cours ne compte pas.',
  },
  youStopped: 'Tu as arrêté le duplicate.',
});

export const round = ({ bold, code }: Markup): Messages['round'] => ({
  rack: (rack, values) => `Tirage : ${code(rack)} (valeurs ${values.join(' ')})`,
  formHelp: 'Tape le mot entier, avec les lettres du plateau. Sans case, il prend sa meilleure place.',
  altBoard: (words) => `Plateau de Scrabble avec ${list(words)}.`,
  altWord: (word, start, direction) => `${word} en ${coordinate({ start, direction })}`,
  standings: bold('Classement'),
  howToPlace: 'Glisse ou touche des lettres pour les poser, puis appuie sur Jouer.',
  noneRunning: {
    title: 'Aucun duplicate n’est en cours ici',
    advice: 'Lances-en un dans Discord avec /duplicate.',
  },
});

export const seasons = ({ bold, code }: Markup): Messages['seasons'] => ({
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
  allTime: { daily: (totals) => `Défi du jour : ${totals}`, duplicate: (totals) => `Duplicate : ${totals}` },
  thisMonth: (totals) => `Ce mois-ci : ${totals}`,
  thisMonthRated: (totals, rating) => `Ce mois-ci : ${totals}, cote ${rating}`,
  streak: (count, longest) => `Série : ${days(count)}, et ${longest} au mieux`,
});
