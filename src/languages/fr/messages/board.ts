import { POINTS_A_MINUTE_OVER } from '../../../rules/ending.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { coordinate, tiles } from './grammar.js';

export const board = ({ bold, relativeTime }: Markup): Messages['board'] => ({
  coordinate,
  directions: { across: choiceNames.across, down: choiceNames.down },
  yourTurn: (mention) => `${mention}, à toi de jouer.`,
  yourVerdict: (mention) => `${mention}, ce coup finit la partie : conteste-le ou accepte-le.`,
  thinking: (name) => `${bold(name)} réfléchit…`,
  over: 'La dernière partie jouée ici est finie.',
  unseen: (count, unseen) => `Lettres que tu ne vois pas (${count}) : ${unseen}`,

  bag: (count) => `${tiles(count)} dans le sac.`,
  bagEmpty: 'Le sac est vide : si tout le monde passe, la partie finit.',
  stalemateNear: '⚠️ Encore un tour de table sans points, et la partie finit.',

  away: 'absence',
  tilesLeft: (count) => `encore ${tiles(count)}`,
  clockRunning: 'pendule en marche',
  clockLeft: (time) => `${time} à la pendule`,
  clockOver: (time) => `${time} de trop`,
  resigned: 'abandon',
  outOfTime: 'temps écoulé',
  wentOut: 'a fini',
  leftWith: (left) => `reste avec ${left}`,
  overtimePenalty: (penalty) => `${penalty} pour dépassement`,

  deadline: {
    pass: (at) => `Le tour se termine ${relativeTime(at)}.`,
    resign: (at) =>
      `Le tour se termine ${relativeTime(at)}, et un troisième dépassement fait perdre la partie.`,
    accept: (at) => `Sans contestation, il sera accepté ${relativeTime(at)}.`,
  },
  overtime: (from, forfeitAt) =>
    `Dépassement (−${POINTS_A_MINUTE_OVER} par minute) ${relativeTime(from)} ; forfait ${relativeTime(forfeitAt)}.`,
  timerResting: 'Tout le monde a dépassé son temps : le chrono s’arrête jusqu’au prochain coup.',

  legend: [
    `' lettre double  " lettre triple`,
    '- mot double     = mot triple',
    'a-z joker        [ ] dernier coup',
  ],

  altEmpty: 'Un plateau de Scrabble vide.',
  altPlays: (plays) =>
    `Plateau de Scrabble, dernier coup en premier : ${plays.map((play) => `${play.word} en ${coordinate(play)}`).join(', ')}.`,
  altTrying: (word, where) => `Essai de ${word} en ${coordinate(where)}.`,
  altRack: (rack) => `Chevalet : ${rack}.`,
});
