import { POINTS_A_MINUTE_OVER } from '../../../rules/ending.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { coordinate, tiles } from './grammar.js';

export const board = ({ bold, relativeTime }: Markup): Messages['board'] => ({
  coordinate,
  directions: { across: choiceNames.across, down: choiceNames.down },
  yourTurn: (mention) => `${mention}, du bist dran.`,
  yourVerdict: (mention) => `${mention}, der Zug macht aus: Zweifle ihn an oder nimm ihn an.`,
  thinking: (name) => `${bold(name)} denkt nach…`,
  over: 'Die letzte Partie hier ist vorbei.',
  unseen: (count, unseen) => `Steine, die du nicht siehst (${count}): ${unseen}`,

  bag: (count) => `${tiles(count)} im Beutel.`,
  bagEmpty: 'Der Beutel ist leer: Passen alle einmal, endet die Partie.',
  stalemateNear: '⚠️ Noch eine Runde ohne Punkte beendet die Partie.',

  away: 'abwesend',
  tilesLeft: (count) => `noch ${tiles(count)}`,
  clockRunning: 'Uhr läuft',
  clockLeft: (time) => `${time} auf der Uhr`,
  clockOver: (time) => `${time} überzogen`,
  resigned: 'aufgegeben',
  outOfTime: 'Zeit abgelaufen',
  wentOut: 'ausgemacht',
  leftWith: (left) => `${left} übrig`,
  overtimePenalty: (penalty) => `${penalty} für Überziehen`,

  deadline: {
    pass: (at) => `Der Zug endet ${relativeTime(at)}.`,
    resign: (at) => `Der Zug endet ${relativeTime(at)}, und die dritte Zeitüberschreitung kostet die Partie.`,
    accept: (at) => `Wird er nicht angezweifelt, gilt er ${relativeTime(at)} als angenommen.`,
  },
  overtime: (from, forfeitAt) =>
    `Überziehung (−${POINTS_A_MINUTE_OVER} pro Minute) ${relativeTime(from)}; Niederlage ${relativeTime(forfeitAt)}.`,
  timerResting: 'Alle haben die Zeit überschritten, also ruht die Uhr bis zum nächsten Zug.',

  legend: [
    `' Buchstabe x2   " Buchstabe x3`,
    '- Wort x2        = Wort x3',
    'a-z Blanko       [ ] letzter Zug',
  ],

  altEmpty: 'Ein leeres Scrabble-Brett.',
  altPlays: (plays) =>
    `Scrabble-Brett, neuester Zug zuerst: ${plays.map((play) => `${play.word} auf ${coordinate(play)}`).join(', ')}.`,
  altTrying: (word, where) => `Zur Probe ${word} auf ${coordinate(where)}.`,
  altRack: (rack) => `Bank: ${rack}.`,
});
