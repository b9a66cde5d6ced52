import { POINTS_A_MINUTE_OVER } from '../../../core/rules/ending.js';
import { BINGO_BONUS } from '../../../core/rules/scoring.js';
import type { Translation } from '../../../platform/locales/catalogue.js';
import { coordinate, list, plural, points, tiles } from '../../../platform/locales/es/grammar.js';
import { choiceNames, permissionName } from '../../../platform/locales/es/names.js';
import { playerName } from '../../../platform/locales/es/player-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';
import type { PlayDetails } from './play-details.js';

export function spanish({ bold, code, relativeTime }: Markup): Translation<typeof english> {
  function play({ word, score, blanks, crossWords, ...where }: PlayDetails): string {
    const withBlanks =
      blanks.length > 0 ? `, con ${blanks.length > 1 ? 'comodines' : 'un comodín'} como ${list(blanks)}` : '';
    const alsoMaking = crossWords.length > 0 ? `, formando también ${list(crossWords)}` : '';
    return `${bold(word)} en ${coordinate(where)} por ${bold(points(score))}${withBlanks}${alsoMaking}.`;
  }

  return {
    board: {
      coordinate,
      directions: { across: choiceNames.across, down: choiceNames.down },
      yourTurn: (mention) => `${mention}, te toca.`,
      yourVerdict: (mention) => `${mention}, esa jugada cierra: impúgnala o acéptala.`,
      yourAnswer: (mentions) =>
        `${list(mentions)}: De acuerdo o Denegar. La petición caduca con la próxima jugada.`,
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
    },
    events: {
      playerName,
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
      validAndTurnLost: (word) =>
        `La jugada ${bold(word)} es válida, así que la impugnación cuesta el turno.`,
      accepted: (name) => `${bold(name)} aceptó la última jugada.`,
      youAccepted: 'Aceptaste la última jugada.',

      away: {
        pass: (name) => `${bold(name)} figura como ausente, y pasará hasta que vuelva.`,
        computer: (name) =>
          `${bold(name)} figura como ausente, y el ordenador jugará en su lugar hasta que vuelva.`,
      },
      askedForTakeback: (name) =>
        `${bold(name)} pide deshacer su último turno, y ya ha visto las fichas que robó.`,
      askedToAllow: (name, words) =>
        `${bold(name)} pide admitir ${list(words.map(bold))}, que la lista no incluye.`,
      agreed: (name) => `${bold(name)} está de acuerdo.`,
      refused: (name) => `${bold(name)} ha dicho que no.`,
      tookBack: (name) => `${bold(name)} ha deshecho su último turno.`,
      allowed: (words) => `En esta partida ya se puede jugar ${list(words.map(bold))}.`,
      nowPractice: 'Esta partida ya no cuenta para las estadísticas.',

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
      voided:
        'Terminó antes de que cada jugador colocara fichas tres veces, así que no cuenta para las estadísticas ni el Elo.',
      awayAtEnd: (name) => `${bold(name)} sigue ausente, y puntúa como si se hubiera rendido.`,
      leftSeat: (name) => `${bold(name)} perdió su puesto, y puntúa como si se hubiera rendido.`,
      wonOnTieBreak: (name, score) =>
        `¡Gana ${bold(name)} con ${points(score)}, por ir delante antes de contar los atriles!`,
    },
    turn: {
      blankTip: `El ${bold('?')} es un comodín, para cualquier letra. Escribe tu palabra sin más, o marca la letra: ${code('[S]OL')}.`,
      savedButNotPosted: (permissions) =>
        `⚠️ Está guardado, pero no puedo publicar el tablero hasta tener ${list(permissions.map(permissionName).map(bold))} aquí.`,

      formTitle: 'Jugar una palabra',
      formHelp: 'Escribe la palabra entera, con las letras del tablero. Verás dónde cabe.',
      formPlaceholder: 'SOL, u 8H SOL',
      formPlaceholderTransposed: 'SOL, u H8 SOL',

      points,
      playThis: '¿Jugar esto?',
      fitsInPlaces: (count) => `Cabe en ${plural(count, 'sitio')}. ¿Jugar en este?`,
      stillFits: 'La partida ha avanzado, y esto aún cabe. ¿Jugarlo?',
      onlyFits: (direction) => `Solo cabe en ${choiceNames[direction]}. ¿Jugar esto?`,
      needsBlank: 'Hace falta un comodín. ¿Jugar esto?',
      whichWay: 'Cabe en las dos direcciones. ¿Cuál querías?',
      confirmLater: (name) => `Le toca a ${bold(name)}, así que solo podrás confirmarlo después.`,
      otherPlaces: 'Probar otro sitio',
      place: (where, score) => `${coordinate(where)}: ${points(score)}`,

      askExchange: 'Elige las fichas que quieres cambiar. Eso gasta tu turno.',
      tilesToExchange: 'Fichas para cambiar',
      blankTile: '? (comodín)',
      askPass: '¿Pasar y no puntuar en este turno?',
      askAccept: '¿Aceptar la última jugada y terminar la partida?',
      askResign: '¿Rendirte? Después no podrás ganar esta partida ni volver a ella.',
      resigned: 'Te has rendido.',

      hint: (score, kept) =>
        kept ? `${bold(points(score))}, guarda ${kept}` : `${bold(points(score))}, no guarda nada`,
      hintKey:
        'De mejor a peor, contando lo que guardas. La primera está en el tablero; pulsa una para jugarla.',
      hintBetterExchange: (swapped) => `Aún mejor: cambia ${swapped}.`,
      hintExchange: (swapped) => `No encuentro jugada con estas fichas. Yo cambiaría ${swapped}.`,
      hintPass: 'No encuentro jugada con estas fichas. Yo pasaría.',
    },
    words: {
      bingo: `Scrabble: +${BINGO_BONUS}`,
      inflectionOf: (headword) => `de ${headword}`,
      modelWritten: '(escrita por un modelo)',
    },
    buttons: {
      accept: 'Aceptar',
      across: 'Horizontal',
      agree: 'De acuerdo',
      takeBack: 'Deshacer',
      resign: 'Rendirse',
      askToAllow: 'Pedir que se admita',
      back: 'He vuelto',
      challenge: 'Impugnar',
      down: 'Vertical',
      exchange: 'Cambiar',
      hint: 'Pista',
      nudge: 'Avisar',
      pass: 'Pasar',
      play: 'Jugar',
      rack: 'Atril',
      refuse: 'Denegar',
      rematch: 'Revancha',
      shuffle: 'Mezclar',
      takeSeat: 'Ocupar este puesto',
      takeSeatOf: (name) => `Ocupar este puesto (${name})`,
      tryAgain: 'Reintentar',
    },
    refusals: {
      'too-many-games': ({ limit }) =>
        `En este servidor cada miembro puede estar en ${plural(limit, 'partida')} a la vez. Termina o deja una; ${code('/partidas')} muestra las tuyas.`,
      offensive:
        'Este servidor es para toda la familia, y eso forma una palabra que puede ofender. Prueba otra palabra u otro sitio.',
      'no-hints': `En esta partida no hay pistas. Las hay en una informal abierta con ${code('/nueva-partida pistas:True')}.`,
      'no-lookups':
        'No se consultan palabras durante una partida con reglas con impugnación. Pregunta cuando termine.',
      'not-in-events':
        'En un evento cada cual juega su partida: el ordenador no sustituye a nadie, y no se puede ocupar un puesto.',
      'seat-taken': `Alguien ocupó tu puesto en tu ausencia. Puedes mirar con ${code('/tablero')}.`,
      'no-game': `Aquí no hay ninguna partida. Empieza una con ${code('/nueva-partida')}.`,
      'not-started': `La partida aún no ha empezado. ${code('/tablero')} muestra su sala, donde cualquiera puede unirse y el anfitrión puede pulsar Empezar.`,
      'game-running': `Aquí ya hay una partida. ${code('/tablero')} la muestra, y sus jugadores pueden acabarla con ${code('/terminar')}. O usa otro canal.`,
      'lobby-open': `Aquí ya hay una sala abierta. ${code('/tablero')} la muestra: pulsa Unirse, o pide al anfitrión que la cierre con ${code('/terminar')}.`,
      'no-word-finder':
        'La búsqueda de palabras está desactivada durante una partida sin pistas. Pregunta cuando termine.',
      'open-rack':
        'Esas letras se parecen demasiado al atril de un reto o una ronda de duplicada aún abiertos. Pregunta cuando se cierre.',
    },
  };
}
