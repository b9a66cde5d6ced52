import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural, points } from '../../../platform/locales/es/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  duplicate: {
    started: (rounds) =>
      `Ha empezado la duplicada, de ${plural(rounds, 'ronda')}. ${code('/endgame')} la detiene.`,
    threadName: (name) => `Duplicada de ${name}`,
    round: (round, rounds) => bold(`Duplicada, ronda ${round} de ${rounds}`),
    deadline: (at) => `Las respuestas se cierran ${relativeTime(at)}.`,
    howTo: `Cualquiera puede responder, en privado: pulsa Jugar o usa ${code('/play')}. La mejor va al tablero.`,
    earlier: 'Aquí empezó una duplicada.',

    sealed: (play) => `Tu respuesta: ${play}`,
    mayChange: 'Nadie la ve, y puedes cambiarla hasta que acabe la ronda.',
    replace: '¿Sustituir tu respuesta?',

    result: (round, play) => `Ronda ${round}: ${play}`,
    foundBy: (name, answered) => `Encontrada por ${bold(name)}, entre ${plural(answered, 'respuesta')}.`,
    tiedBy: (names, others, answered) =>
      `Puntuación lograda por ${list([...names.map(bold), ...(others > 0 ? [`${others} más`] : [])])}, entre ${plural(answered, 'respuesta')}.`,
    notFound: (answered) =>
      `Era la mejor posible, y nadie la encontró, entre ${plural(answered, 'respuesta')}.`,
    byComputer: 'Nadie respondió, así que jugó el ordenador.',
    wasBest: 'No había nada mejor.',
    best: (play) => `La mejor posible: ${play}`,
    possible: (players, total) =>
      `${plural(players, 'jugador', 'jugadores')}. Las mejores jugadas suman ${total}.`,

    over: bold('La duplicada ha terminado'),
    ending: {
      rounds: 'Esa fue la última ronda.',
      unanswered: 'Nadie respondió en dos rondas.',
      tiles: 'Se han acabado las fichas.',
      words: 'Ya no puedo leer su lista de palabras.',
      stopped: 'Se detuvo, así que la ronda abierta no cuenta y nadie gana.',
    },
    youStopped: 'Has detenido la duplicada.',
  },
  refusals: {
    'duplicate-running': `Aquí hay una duplicada en curso. Únete con ${code('/jugar')}.`,
    'scores-less': ({ score, standing }) =>
      `Eso vale ${points(score)}, y tu respuesta actual vale ${standing}. ¿La sustituyes de todos modos?`,
    'no-round': `Aquí no hay ninguna duplicada. ${code('/duplicada')} empieza una.`,
    'round-over': `Esa ronda ha terminado. ${code('/atril')} muestra la que está abierta.`,
    'no-preview': `Una duplicada no tiene ${code('vista-previa')}. Quita esa opción: puedes cambiar tu respuesta hasta que acabe la ronda.`,
    'not-yours-to-stop':
      'Solo su anfitrión o un moderador puede parar una duplicada. Termina sola si nadie responde en dos rondas.',
  },
});
