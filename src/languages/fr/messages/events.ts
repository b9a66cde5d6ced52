import type { Markup } from '../../markup.js';
import type { Messages, PlayDetails } from '../../messages.js';
import { coordinate, list, points, tiles } from './grammar.js';

export function events({ bold }: Markup): Messages['events'] {
  function play({ word, score, blanks, crossWords, ...where }: PlayDetails): string {
    const withBlanks =
      blanks.length > 0 ? `, avec ${blanks.length > 1 ? 'des jokers' : 'un joker'} pour ${list(blanks)}` : '';
    const alsoMaking = crossWords.length > 0 ? `, en formant aussi ${list(crossWords)}` : '';
    return `${bold(word)} en ${coordinate(where)} pour ${bold(points(score))}${withBlanks}${alsoMaking}.`;
  }

  return {
    started: (names) => `Nouvelle partie pour ${list(names.map(bold))}.`,
    play,
    played: (name, details) => `${bold(name)} a joué ${play(details)}`,
    youPlayed: (details) => `Tu as joué ${play(details)}`,
    bingo: 'Scrabble !',
    exchanged: (name, count) => `${bold(name)} a échangé ${tiles(count)}.`,
    youExchanged: (count) => `Tu as échangé ${tiles(count)}.`,
    passed: (name) => `${bold(name)} a passé.`,
    youPassed: 'Tu as passé.',
    resigned: (name) => `${bold(name)} a abandonné.`,
    youResigned: 'Tu as abandonné.',
    via: { hint: '(Avec un indice.)', 'stand-in': '(Fait en son absence.)' },

    challenged: (name) => `${bold(name)} a contesté.`,
    youChallenged: 'Tu as contesté.',
    withdrawn: (word, name, score) =>
      `Le coup ${bold(word)} n’est pas valide : il est retiré, et ${bold(name)} perd ${points(score)}.`,
    validWithBonus: (word, name, bonus) =>
      `Le coup ${bold(word)} est valide, donc ${bold(name)} gagne ${points(bonus)}.`,
    validAndTurnLost: (word) => `Le coup ${bold(word)} est valide, donc la contestation coûte le tour.`,
    accepted: (name) => `${bold(name)} a accepté le dernier coup.`,
    youAccepted: 'Tu as accepté le dernier coup.',

    away: {
      pass: (name) => `${bold(name)} n’est plus là : ses tours passent jusqu’à son retour.`,
      computer: (name) => `${bold(name)} n’est plus là : l’ordinateur joue à sa place jusqu’à son retour.`,
    },
    back: (name) => `${bold(name)} est de retour.`,
    tookSeat: (name, former) => `${bold(name)} remplace ${bold(former)}.`,
    claimed: (name) => `${bold(name)} n’a pas joué depuis trois jours, et la victoire est réclamée.`,
    timeShort: (name) => `⏰ Le temps presse pour ${bold(name)}.`,
    timedOut: {
      accept: (name) => `${bold(name)} n’a pas contesté à temps.`,
      pass: (name) => `${bold(name)} a dépassé son temps, et perd son tour.`,
      resign: (name) => `${bold(name)} a dépassé son temps, et perd la partie.`,
    },

    wentOut: (name) => `${bold(name)} a posé toutes ses lettres, et la partie est finie.`,
    ended: {
      stalemate: 'Plus personne ne marque, donc la partie est finie.',
      resignation: 'La partie est finie.',
      abandoned: 'La partie a été arrêtée.',
    },
    finished: (name, score) => `${bold(name)} finit avec ${points(score)}.`,
    drew: (names, score) => `${list(names.map(bold))} font match nul à ${points(score)}.`,
    wonByResignation: (name) => `${bold(name)} gagne.`,
    won: (name, score) => `${bold(name)} gagne avec ${points(score)} !`,
    voided: 'Elle a fini avant que chacun ait joué trois tours, et ne compte donc pas.',
    awayAtEnd: (name) => `${bold(name)} n’est toujours pas là, ce qui compte comme un abandon pour sa cote.`,
    leftSeat: (name) => `${bold(name)} a perdu sa place, ce qui compte comme un abandon pour sa cote.`,
    wonOnTieBreak: (name, score) =>
      `${bold(name)} gagne avec ${points(score)}, pour avoir mené avant le décompte des chevalets !`,
  };
}
