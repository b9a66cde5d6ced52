import type { Markup } from '../../markup.js';
import type { Messages, PlayDetails } from '../../messages.js';
import { coordinate, list, plural, points, tiles } from './grammar.js';

export function events({ bold }: Markup): Messages['events'] {
  function play({ word, score, blanks, crossWords, ...where }: PlayDetails): string {
    const withBlanks =
      blanks.length > 0 ? `, mit ${blanks.length > 1 ? 'Blankos' : 'einem Blanko'} als ${list(blanks)}` : '';
    const alsoMaking = crossWords.length > 0 ? `, dazu ${list(crossWords)}` : '';
    return `${bold(word)} auf ${coordinate(where)} für ${bold(points(score))}${withBlanks}${alsoMaking}.`;
  }

  return {
    started: (names) => `Eine neue Partie für ${list(names.map(bold))}.`,
    play,
    played: (name, details) => `${bold(name)} legt ${play(details)}`,
    youPlayed: (details) => `Du legst ${play(details)}`,
    bingo: 'Bingo!',
    exchanged: (name, count) => `${bold(name)} tauscht ${tiles(count)}.`,
    youExchanged: (count) => `Du tauschst ${tiles(count)}.`,
    passed: (name) => `${bold(name)} passt.`,
    youPassed: 'Du passt.',
    resigned: (name) => `${bold(name)} gibt auf.`,
    youResigned: 'Du gibst auf.',
    via: { hint: '(Mit einem Tipp.)', 'stand-in': '(In Abwesenheit gezogen.)' },

    challenged: (name) => `${bold(name)} zweifelt an.`,
    youChallenged: 'Du zweifelst an.',
    withdrawn: (word, name, score) =>
      `Der Zug ${bold(word)} ist ungültig: Er wird zurückgenommen, und ${bold(name)} verliert ${points(score)}.`,
    validWithBonus: (word, name, bonus) =>
      `Der Zug ${bold(word)} ist gültig, also erhält ${bold(name)} ${points(bonus)}.`,
    validAndTurnLost: (word) => `Der Zug ${bold(word)} ist gültig, also kostet das Anzweifeln den Zug.`,
    accepted: (name) => `${bold(name)} nimmt den letzten Zug an.`,
    youAccepted: 'Du nimmst den letzten Zug an.',

    away: {
      pass: (name) => `${bold(name)} gilt als abwesend und passt bis zur Rückkehr.`,
      computer: (name) => `${bold(name)} gilt als abwesend, bis zur Rückkehr übernimmt der Computer.`,
    },
    back: (name) => `${bold(name)} ist zurück.`,
    tookSeat: (name, former) => `${bold(name)} übernimmt den Platz von ${bold(former)}.`,
    claimed: (name) => `${bold(name)} hat drei Tage nicht gezogen, und der Sieg wird beansprucht.`,
    timeShort: (name) => `⏰ Für ${bold(name)} wird die Zeit knapp.`,
    timedOut: {
      accept: (name) => `${bold(name)} hat nicht rechtzeitig angezweifelt.`,
      pass: (name) => `${bold(name)} hat die Zeit überschritten und setzt aus.`,
      resign: (name) => `${bold(name)} hat die Zeit überschritten und verliert die Partie.`,
    },

    wentOut: (name) => `${bold(name)} hat ausgemacht, und die Partie ist vorbei.`,
    ended: {
      stalemate: 'Niemand punktet mehr, also ist die Partie vorbei.',
      resignation: 'Die Partie ist vorbei.',
      abandoned: 'Die Partie wurde abgebrochen.',
    },
    finished: (name, score) => `${bold(name)} erreicht ${points(score)}.`,
    drew: (names, score) =>
      `${list(names.map(bold))} spielen remis mit je ${plural(score, 'Punkt', 'Punkten')}.`,
    wonByResignation: (name) => `${bold(name)} gewinnt.`,
    won: (name, score) => `${bold(name)} gewinnt mit ${plural(score, 'Punkt', 'Punkten')}!`,
    voided: 'Sie endete, bevor alle drei Züge hatten, und zählt daher nicht.',
    awayAtEnd: (name) => `${bold(name)} ist noch abwesend, was als Aufgabe gewertet wird.`,
    leftSeat: (name) => `${bold(name)} hat den Platz verloren, was als Aufgabe gewertet wird.`,
    wonOnTieBreak: (name, score) =>
      `${bold(name)} gewinnt mit ${plural(score, 'Punkt', 'Punkten')}, dank der Führung vor dem Abrechnen der Bänke!`,
  };
}
