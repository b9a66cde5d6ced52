import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { coordinate, days, list, plural, points } from './grammar.js';

export const daily = ({ bold, code, relativeTime }: Markup): Messages['daily'] => ({
  title: (date) => bold(`Reto diario, ${date}`),
  task: 'Encuentra la jugada que más puntúa.',
  howTo: `Pulsa Jugar o da tu palabra a ${code('/daily')}. Una palabra sin casilla va a su mejor sitio.`,
  tried: (play, percent) => `${play} Es el ${bold(`${percent} %`)} de la mejor.`,
  triesLeft: (count) => `Aún tienes ${plural(count, 'intento')}, y cuenta el mejor.`,
  found: '🏆 ¡Has encontrado la mejor jugada!',
  noTriesLeft: 'Ese era tu último intento.',
  next: (at) => `La solución llega con el próximo reto, ${relativeTime(at)}.`,
  streak: (count) => `Tu racha: ${days(count)}.`,
  serverStreak: (count) => `La racha del servidor: ${days(count)}.`,
  yesterday: (play) => `La mejor jugada de ayer: ${play}`,
  answered: (count) =>
    count === 0 ? 'Nadie respondió.' : `${plural(count, 'miembro respondió', 'miembros respondieron')}.`,
  percent: (percent) => `${percent} %`,
  shared: (name, date) => `${bold(name)} jugó el reto diario del ${date}.`,
  howToShare: `Para compartirlo, usa ${code('/daily')} en Discord.`,
  sharedStreak: (count) => `Racha: ${days(count)}. ${code('/daily')} muestra el reto.`,
});

export const duplicate = ({ bold, code, relativeTime }: Markup): Messages['duplicate'] => ({
  started: (rounds) =>
    `Ha empezado la duplicada, de ${plural(rounds, 'ronda')}. ${code('/endgame')} la detiene.`,
  threadName: (name) => `Duplicada de ${name}`,
  round: (round, rounds) => bold(`Duplicada, ronda ${round} de ${rounds}`),
  deadline: (at) => `Las respuestas se cierran ${relativeTime(at)}.`,
  howTo: `Cualquiera puede responder, en privado: pulsa Jugar o usa ${code('/play')}. La mejor va al tablero.`,
  earlier: 'Aquí empezó una duplicada.',

  sealed: (play) => `Tu respuesta: ${play}`,
  mayChange: 'Nadie la ve, y puedes cambiarla hasta que acabe la ronda.',
  scoresLess: (score) => `⚠️ Sustituye a una respuesta que valía más, ${points(score)}.`,

  result: (round, play) => `Ronda ${round}: ${play}`,
  foundBy: (name, answered) => `Encontrada por ${bold(name)}, entre ${plural(answered, 'respuesta')}.`,
  tiedBy: (names, others, answered) =>
    `Puntuación lograda por ${list([...names.map(bold), ...(others > 0 ? [`${others} más`] : [])])}, entre ${plural(answered, 'respuesta')}.`,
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
    stopped: 'Se detuvo, así que la ronda abierta no cuenta.',
  },
  youStopped: 'Has detenido la duplicada.',
});

export const round = ({ bold, code }: Markup): Messages['round'] => ({
  rack: (rack, values) => `Atril: ${code(rack)} (valores ${values.join(' ')})`,
  formHelp: 'Escribe la palabra entera, con las letras del tablero. Sin casilla, va a su mejor sitio.',
  altBoard: (words) => `Tablero de Scrabble con ${list(words)}.`,
  altWord: (word, start, direction) => `${word} en ${coordinate({ start, direction })}`,
  standings: bold('Clasificación'),
  howToPlace: 'Arrastra o toca fichas para colocarlas, y pulsa Jugar.',
  noneRunning: { title: 'Aquí no hay ninguna duplicada', advice: 'Empieza una en Discord con /duplicada.' },
});

export const seasons = ({ bold, code }: Markup): Messages['seasons'] => ({
  titles: {
    ratings: { 'all-time': bold('Clasificación'), month: bold('Clasificación del mes') },
    daily: { 'all-time': bold('Reto diario'), month: bold('Reto diario, este mes') },
    duplicate: { 'all-time': bold('Duplicada'), month: bold('Duplicada, este mes') },
  },
  nobody: {
    daily: `Aún no hay nadie en esta lista. ${code('/daily')} muestra el reto de hoy.`,
    duplicate: `Aún no hay nadie en esta lista. ${code('/duplicate')} empieza una partida.`,
  },
  totals: {
    daily: (total, played, found) =>
      `${points(total)} (${days(played)}, ${plural(found, 'mejor jugada', 'mejores jugadas')})`,
    duplicate: (total, games, wins) =>
      `${points(total)} (${plural(games, 'partida')}, ${plural(wins, 'victoria')})`,
  },
  allTime: { daily: (totals) => `Reto diario: ${totals}`, duplicate: (totals) => `Duplicada: ${totals}` },
  thisMonth: (totals) => `Este mes: ${totals}`,
  thisMonthRated: (totals, rating) => `Este mes: ${totals}, Elo ${rating}`,
  streak: (count, longest) => `Racha: ${days(count)}, y ${longest} la más larga`,
});
