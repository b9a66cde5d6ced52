import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/es/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  review: {
    waiting:
      '⏳ Es un primer vistazo, sin mirar más adelante. El análisis completo espera su turno y aparecerá aquí.',
    progress: (done, turns) =>
      `⏳ Es un primer vistazo, sin mirar más adelante. El análisis completo lleva ${done} de ${plural(turns, 'turno')} y aparecerá aquí.`,
    failed: `⚠️ No he podido terminar el análisis, así que esto es solo un primer vistazo. Repite ${code('/análisis')} en unos minutos.`,
    busy: `⚠️ Hay demasiados análisis en espera, así que esto es solo un primer vistazo. Repite ${code('/análisis')} en unos minutos.`,
    firstLook: 'Es un primer vistazo, sin mirar más adelante.',

    summary: (mistakes, turns, missedBingos) =>
      `${plural(mistakes, 'error', 'errores')} en ${plural(turns, 'turno')}, ${plural(missedBingos, 'scrabble perdido', 'scrabbles perdidos')}`,
    notJudged: (turns) => `Turnos sin valorar, porque el registro no tiene su atril completo: ${turns}.`,
    noMistakes: 'Ningún turno salió claramente caro.',
    empty: 'Nadie llegó a jugar.',
    key: (wordList) =>
      `Una minúscula es un comodín. Las palabras son de ${escape(listName('es', wordList))}.`,
    chartKey: 'El gráfico muestra la probabilidad estimada de ganar de cada jugador, turno a turno.',

    turn: (turn, name) => `Turno ${turn}: ${bold(name)}`,
    play: (word, place, score) => `${bold(word)}, ${place}, por ${score}`,
    exchange: (tiles) => `Cambiar ${tiles}`,
    unknownExchange: 'Cambio',
    failedChallenge: 'Una impugnación fallida',
    pass: 'Pasar',
    made: (move) => `Jugada: ${move}`,
    better: (move) => `Mejor: ${move}`,
    perhaps: (move) => `Quizá mejor: ${move}`,
    phonyStood: 'no está en la lista, pero se quedó',
    nothingBetter: '✓ No he encontrado nada mejor.',
    close: (move) => `✓ Prácticamente igual que ${move}.`,
    noRack: 'Sin valorar: el registro no tiene el atril completo.',

    chanceLost: (better, made) =>
      `La jugada hecha dejó cerca de un ${made} % de probabilidad de ganar; la mejor habría dejado un ${better} %.`,
    pointsLost: (points) => `Costó alrededor de ${plural(points, 'punto')}.`,
    exactPointsLost: (points) =>
      `Con juego perfecto hasta el final, costó exactamente ${plural(points, 'punto')}.`,
    resultLost: {
      winToLoss: 'Eso convirtió una victoria en derrota.',
      winToDraw: 'Eso convirtió una victoria en empate.',
      drawToLoss: 'Eso convirtió un empate en derrota.',
    },

    why: {
      withdrawn: 'La jugada se retiró al impugnarla, así que el turno no puntuó.',
      challenge: 'La jugada impugnada era válida, así que se perdió el turno.',
      goesOut: 'La mejor jugada cierra la partida, así que no hay respuesta.',
      bingo: 'La mejor jugada es un scrabble: las siete fichas, con un premio de 50 puntos.',
      score: (points) => `La mejor jugada suma ${plural(points, 'punto')} más.`,
      leave: (better, made) =>
        `Guardar ${code(better)} promete más para los próximos turnos que guardar ${code(made)}.`,
      keeps: (better) => `Guardar ${code(better)} promete más para los próximos turnos que un atril nuevo.`,
      sheds: (made) => `Un atril nuevo promete más para los próximos turnos que guardar ${code(made)}.`,
      reply: (word, score) =>
        `La respuesta, ${bold(word)} por ${score}, no habría cabido ahí tras la mejor jugada.`,
      later: 'La ventaja llega sobre todo después: al simularlos, los turnos siguientes van mejor.',
      odds: 'La mejor jugada no da más puntos de media, pero gana más veces al simularla.',
    },

    page: (page, pages) => `Página ${page} de ${pages}`,
    allTurns: 'Todos los turnos',
    toSummary: 'Resumen',
    stepThrough: 'Ver paso a paso',
    comparison: (made, better) =>
      `El tablero, con la jugada hecha en amarillo (${made}) y la otra en verde (${better}).`,
    turnsAxis: 'TURNOS',
    chanceChart: 'Un gráfico de la probabilidad de ganar de cada jugador tras cada turno.',
    chanceLine: (player, percents) => `Jugador ${player}, en porcentaje: ${percents.join(', ')}.`,
    chart: (finals) =>
      `Un gráfico de líneas de las puntuaciones, que acaba con ${list(finals.map((score, seat) => `el jugador ${seat + 1} en ${score}`))}.`,
    chartLine: (player, totals) => `Jugador ${player}: ${totals.join(', ')}.`,

    web: {
      title: 'Análisis',
      position: (turn, turns) => `Turno ${turn} de ${turns}`,
      previous: 'Turno anterior',
      next: 'Turno siguiente',
      showMade: 'Jugada',
      showBetter: 'Mejor',
      tryOwn: 'Probar jugada',
      judge: 'Valorar',
      judging: 'Simulando…',
      tried: (move) => `Tu jugada: ${move}`,
    },
  },
  buttons: {
    earlierTurns: 'Turnos anteriores',
    laterTurns: 'Turnos siguientes',
  },
  refusals: {
    'game-or-file': `Indica ${code('partida')} o ${code('archivo')}, no ambos.`,
    'bad-record': ({ cause }) =>
      `No puedo leer ese archivo como un registro ${code('.gcg')}. ${escape(cause)}`,
    'long-record': ({ limit }) =>
      `Ese registro tiene más de ${limit} turnos, más de los que analizo. Envía el de una sola partida.`,
    'record-bears-on-game':
      'Eso podría ayudarte en una de tus partidas: contiene tu tablero, tu atril o una palabra que aún se puede impugnar. Inténtalo cuando termine esa partida.',
    'file-gone': `Ya no tengo ese archivo. Envíalo de nuevo con ${code('/análisis')}.`,
  },
});
