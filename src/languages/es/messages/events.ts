import type { Markup } from '../../markup.js';
import type { Messages, PlayDetails } from '../../messages.js';
import { coordinate, list, points, tiles } from './grammar.js';

export function events({ bold }: Markup): Messages['events'] {
  function play({ word, score, blanks, crossWords, ...where }: PlayDetails): string {
    const withBlanks =
      blanks.length > 0 ? `, con ${blanks.length > 1 ? 'comodines' : 'un comodín'} como ${list(blanks)}` : '';
    const alsoMaking = crossWords.length > 0 ? `, formando también ${list(crossWords)}` : '';
    return `${bold(word)} en ${coordinate(where)} por ${bold(points(score))}${withBlanks}${alsoMaking}.`;
  }

  return {
    started: (names) => `Nueva partida para ${list(names.map(bold))}.`,
    play,
    played: (name, details) => `${bold(name)} jugó ${play(details)}`,
    youPlayed: (details) => `Jugaste ${play(details)}`,
    bingo: '¡Scrabble!',
    exchanged: (name, count) => `${bold(name)} cambió ${tiles(count)}.`,
    youExchanged: (count) => `Cambiaste ${tiles(count)}.`,
    passed: (name) => `${bold(name)} pasó.`,
    youPassed: 'Pasaste.',
    resigned: (name) => `${bold(name)} se rindió.`,
    youResigned: 'Te rendiste.',
    via: { hint: '(Con una pista.)', 'stand-in': '(Hecho en su ausencia.)' },

    challenged: (name) => `${bold(name)} impugnó.`,
    youChallenged: 'Impugnaste.',
    withdrawn: (word, name, score) =>
      `La jugada ${bold(word)} no es válida: se retira y ${bold(name)} pierde ${points(score)}.`,
    validWithBonus: (word, name, bonus) =>
      `La jugada ${bold(word)} es válida, así que ${bold(name)} gana ${points(bonus)}.`,
    validAndTurnLost: (word) => `La jugada ${bold(word)} es válida, así que la impugnación cuesta el turno.`,
    accepted: (name) => `${bold(name)} aceptó la última jugada.`,
    youAccepted: 'Aceptaste la última jugada.',

    away: {
      pass: (name) => `${bold(name)} figura como ausente, y pasará hasta que vuelva.`,
      computer: (name) =>
        `${bold(name)} figura como ausente, y el ordenador jugará en su lugar hasta que vuelva.`,
    },
    back: (name) => `${bold(name)} ha vuelto.`,
    tookSeat: (name, former) => `${bold(name)} ocupa el puesto de ${bold(former)}.`,
    claimed: (name) => `${bold(name)} lleva tres días sin jugar, y se ha reclamado la victoria.`,
    timeShort: (name) => `⏰ A ${bold(name)} se le acaba el tiempo.`,
    timedOut: {
      accept: (name) => `${bold(name)} no impugnó a tiempo.`,
      pass: (name) => `${bold(name)} agotó su tiempo y pierde el turno.`,
      resign: (name) => `${bold(name)} agotó su tiempo y pierde la partida.`,
    },

    wentOut: (name) => `${bold(name)} se ha quedado sin fichas, y la partida termina.`,
    ended: {
      stalemate: 'Nadie puntúa, así que la partida termina.',
      resignation: 'La partida ha terminado.',
      abandoned: 'La partida se ha cancelado.',
    },
    finished: (name, score) => `${bold(name)} termina con ${points(score)}.`,
    drew: (names, score) => `${list(names.map(bold))} empatan a ${points(score)}.`,
    wonByResignation: (name) => `Gana ${bold(name)}.`,
    won: (name, score) => `¡Gana ${bold(name)} con ${points(score)}!`,
    voided: 'Terminó antes de que cada jugador tuviera tres turnos, así que no cuenta.',
    awayAtEnd: (name) => `${bold(name)} sigue ausente, y puntúa como si se hubiera rendido.`,
    leftSeat: (name) => `${bold(name)} perdió su puesto, y puntúa como si se hubiera rendido.`,
    wonOnTieBreak: (name, score) =>
      `¡Gana ${bold(name)} con ${points(score)}, por ir delante antes de contar los atriles!`,
  };
}
