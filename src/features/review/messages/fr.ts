import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/fr/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  review: {
    waiting:
      '⏳ C’est un premier aperçu, sans anticipation. L’analyse complète attend son tour, et paraîtra ici.',
    progress: (done, turns) =>
      `⏳ C’est un premier aperçu, sans anticipation. L’analyse complète en est à ${plural(done, 'tour')} sur ${turns}, et paraîtra ici.`,
    failed: `⚠️ Je n’ai pas pu finir l’analyse : ce n’est qu’un premier aperçu. Réessaie ${code('/analyse')} dans quelques minutes.`,
    busy: `⚠️ Trop d’analyses attendent : ce n’est qu’un premier aperçu. Réessaie ${code('/analyse')} dans quelques minutes.`,
    firstLook: 'C’est un premier aperçu, sans anticipation.',

    summary: (mistakes, turns, missedBingos) =>
      `${plural(mistakes, 'erreur')} en ${plural(turns, 'tour')}, ${plural(missedBingos, 'scrabble manqué', 'scrabbles manqués')}`,
    notJudged: (turns) => `Tours non jugés, faute de tirage complet dans le relevé : ${turns}.`,
    noMistakes: 'Aucun tour n’a clairement coûté cher.',
    empty: 'Personne n’a joué.',
    key: (wordList) =>
      `Une minuscule est un joker. Les mots viennent de ${escape(listName('fr', wordList))}.`,
    chartKey: 'Le graphique montre les chances de victoire estimées de chacun, tour par tour.',

    turn: (turn, name) => `Tour ${turn} : ${bold(name)}`,
    play: (word, place, score) => `${bold(word)}, ${place}, pour ${score}`,
    exchange: (tiles) => `Échanger ${tiles}`,
    unknownExchange: 'Échange',
    failedChallenge: 'Une contestation ratée',
    pass: 'Passer',
    made: (move) => `Joué : ${move}`,
    better: (move) => `Mieux : ${move}`,
    perhaps: (move) => `Peut-être mieux : ${move}`,
    phonyStood: 'absent de la liste, mais resté en place',
    nothingBetter: '✓ Je n’ai pas trouvé mieux.',
    close: (move) => `✓ Trop serré pour départager avec ${move}.`,
    noRack: 'Non jugé : le relevé n’a pas le tirage complet.',

    chanceLost: (better, made) =>
      `Le coup joué laissait environ ${made} % de chances de victoire ; le meilleur en aurait laissé ${better} %.`,
    pointsLost: (points) => `Cela a coûté environ ${plural(points, 'point')}.`,
    exactPointsLost: (points) =>
      `Avec un jeu parfait jusqu’au bout, cela a coûté exactement ${plural(points, 'point')}.`,
    resultLost: {
      winToLoss: 'Une victoire est devenue une défaite.',
      winToDraw: 'Une victoire est devenue un match nul.',
      drawToLoss: 'Un match nul est devenu une défaite.',
    },

    why: {
      withdrawn: 'Le coup a été contesté et retiré, donc le tour n’a rien rapporté.',
      challenge: 'Le coup contesté était valide, donc le tour a été perdu.',
      goesOut: 'Le meilleur coup finit la partie, donc sans réplique.',
      bingo: 'Le meilleur coup est un scrabble : les sept lettres, pour une prime de 50 points.',
      score: (points) => `Le meilleur coup rapporte ${plural(points, 'point')} de plus.`,
      leave: (better, made) => `Le reliquat ${code(better)} promet plus pour la suite que ${code(made)}.`,
      keeps: (better) => `Le reliquat ${code(better)} promet plus pour la suite qu’un tirage tout neuf.`,
      sheds: (made) => `Un tirage tout neuf promet plus pour la suite que le reliquat ${code(made)}.`,
      reply: (word, score) =>
        `La réplique, ${bold(word)} pour ${score}, n’aurait pas eu sa place après le meilleur coup.`,
      later: 'Le gain vient surtout ensuite : en simulation, les tours suivants se passent mieux.',
      odds: 'Le meilleur coup ne rapporte pas plus en moyenne, mais gagne plus souvent en simulation.',
    },

    page: (page, pages) => `Page ${page} sur ${pages}`,
    allTurns: 'Tous les tours',
    toSummary: 'Résumé',
    stepThrough: 'Revoir pas à pas',
    comparison: (made, better) =>
      `Le plateau, avec le coup joué en jaune (${made}) et l’autre en vert (${better}).`,
    turnsAxis: 'TOURS',
    chanceChart: 'Un graphique des chances de victoire de chacun après chaque tour.',
    chanceLine: (player, percents) => `Joueur ${player}, en pourcentage : ${percents.join(', ')}.`,
    chart: (finals) =>
      `Les courbes des scores de la partie, qui finit avec ${list(finals.map((score, seat) => `le joueur ${seat + 1} à ${score}`))}.`,
    chartLine: (player, totals) => `Joueur ${player} : ${totals.join(', ')}.`,

    web: {
      title: 'Analyse',
      position: (turn, turns) => `Tour ${turn} sur ${turns}`,
      previous: 'Tour précédent',
      next: 'Tour suivant',
      showMade: 'Joué',
      showBetter: 'Mieux',
      tryOwn: 'Tenter un coup',
      judge: 'Juger mon coup',
      judging: 'Simulation…',
      tried: (move) => `Ton coup : ${move}`,
    },
  },
  buttons: {
    earlierTurns: 'Tours précédents',
    laterTurns: 'Tours suivants',
  },
  refusals: {
    'game-or-file': `Donne ${code('partie')} ou ${code('fichier')}, pas les deux.`,
    'bad-record': ({ cause }) =>
      `Je ne peux pas lire ce fichier comme un relevé ${code('.gcg')}. ${escape(cause)}`,
    'long-record': ({ limit }) =>
      `Ce relevé compte plus de ${limit} tours, ce qui est trop pour une analyse. Envoie celui d’une seule partie.`,
    'record-bears-on-game':
      'Cela pourrait t’aider dans une de tes parties : on y trouve ton plateau, ton chevalet ou un mot encore contestable. Réessaie quand cette partie sera finie.',
    'file-gone': `Je n’ai plus ce fichier. Renvoie-le avec ${code('/analyse')}.`,
  },
});
