import { POINTS_A_MINUTE_OVER } from '../../../rules/ending.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { coordinate, tiles } from './grammar.js';

export const board = ({ bold, relativeTime }: Markup): Messages['board'] => ({
  coordinate,
  directions: { across: choiceNames.across, down: choiceNames.down },
  yourTurn: (mention) => `${mention}, te toca.`,
  yourVerdict: (mention) => `${mention}, esa jugada cierra: impúgnala o acéptala.`,
  thinking: (name) => `${bold(name)} está pensando…`,
  over: 'La última partida de aquí ha terminado.',
  unseen: (count, unseen) => `Fichas que no ves (${count}): ${unseen}`,

  bag: (count) => `${tiles(count)} en la bolsa.`,
  bagEmpty: 'La bolsa está vacía: una ronda de pases termina la partida.',
  stalemateNear: '⚠️ Otra ronda sin puntos termina la partida.',

  away: 'ausente',
  tilesLeft: (count) => `con ${tiles(count)}`,
  clockRunning: 'reloj en marcha',
  clockLeft: (time) => `${time} en el reloj`,
  clockOver: (time) => `${time} de más`,
  resigned: 'se rindió',
  outOfTime: 'sin tiempo',
  wentOut: 'cerró',
  leftWith: (left) => `se quedó con ${left}`,
  overtimePenalty: (penalty) => `${penalty} por tiempo`,

  deadline: {
    pass: (at) => `El turno termina ${relativeTime(at)}.`,
    resign: (at) =>
      `El turno termina ${relativeTime(at)}, y agotar el tiempo por tercera vez hace perder la partida.`,
    accept: (at) => `Si nadie la impugna, se aceptará ${relativeTime(at)}.`,
  },
  overtime: (from, forfeitAt) =>
    `Tiempo extra (−${POINTS_A_MINUTE_OVER} por minuto) ${relativeTime(from)}; derrota ${relativeTime(forfeitAt)}.`,
  timerResting: 'Todos han agotado su tiempo, así que el reloj se para hasta la próxima jugada.',

  legend: [
    `' letra doble    " letra triple`,
    '- palabra doble  = palabra triple',
    'a-z comodín      [ ] última jugada',
  ],

  altEmpty: 'Un tablero de Scrabble vacío.',
  altPlays: (plays) =>
    `Tablero de Scrabble, desde la última jugada: ${plays.map((play) => `${play.word} en ${coordinate(play)}`).join(', ')}.`,
  altTrying: (word, where) => `Probando ${word} en ${coordinate(where)}.`,
  altRack: (rack) => `Atril: ${rack}.`,
});
