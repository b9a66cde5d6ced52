import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { plural, tiles } from './grammar.js';

export const history = ({ bold, code }: Markup): Messages['history'] => ({
  title: bold('Las jugadas hasta ahora'),
  empty: 'Nadie ha jugado todavía.',
  overflow: (lines) => `No hay sitio para ${plural(lines, 'línea')} del principio.`,
  fileHasAll: 'El archivo tiene todas las jugadas.',
  cannotSendAll: 'Para enviar todas las jugadas necesito aquí el permiso Adjuntar archivos.',
  record: `El archivo ${code('.gcg')} es el registro completo, con atriles, para Quackle o Macondo.`,
  cannotSendRecord: `Para enviar el registro ${code('.gcg')} necesito aquí el permiso Adjuntar archivos.`,

  exchange: (count) => `cambió ${tiles(count)}`,
  out: (left) => `cerró y suma ${left}`,
  left: (left) => `se quedó con ${left}`,
  other: {
    pass: 'pasó',
    'lost-turn': 'impugnó y perdió el turno',
    withdrawal: 'retirada por impugnación',
    bonus: 'superó una impugnación',
    resign: 'se rindió',
    takeover: 'ocupó el puesto',
    overtime: 'tiempo excedido',
  },
  via: { hint: 'con pista', 'stand-in': 'en su ausencia', timer: 'sin tiempo', claim: 'tres días sin jugar' },
});

export const statistics = ({ bold }: Markup): Messages['statistics'] => ({
  noGames: (name) => `${bold(name)} no ha terminado ninguna partida en este servidor.`,
  totals: (games, wins, average) =>
    `${plural(games, 'partida')}, ${plural(wins, 'victoria')}${average === undefined ? '' : `, media de ${average}`}`,
  bingos: (count) => plural(count, 'scrabble'),
  rating: (rating, games) =>
    `Elo: ${bold(String(rating))}, en ${plural(games, 'partida puntuable', 'partidas puntuables')}`,
  whatIsRated: 'Solo cuentan para el Elo y los récords las partidas terminadas entre personas y sin pistas.',
  bestGame: (score) => `Mejor partida: ${score}`,
  bestWord: (word, score) => `Mejor palabra: ${word} por ${score}`,
  nobodyRated: 'Aquí nadie tiene Elo todavía.',
  recordGame: (score, name) => `Mejor partida: ${score}, de ${bold(name)}`,
  recordWord: (word, score, name) => `Mejor palabra: ${word} por ${score}, de ${bold(name)}`,
});

export const privacy: Messages['privacy'] = {
  askForget:
    '¿Borrar lo que se guarda sobre ti, en todos los servidores? Se eliminan tus estadísticas y tu Elo, te rindes en tus partidas en curso y tu nombre se quita de las guardadas. No se puede deshacer.',
  forgotten:
    'Tus datos se han borrado aquí, y en un minuto en todas partes. Los mensajes ya publicados se quedan.',
};
