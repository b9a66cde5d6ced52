import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural, tiles } from '../../../platform/locales/es/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  history: {
    title: bold('Las jugadas hasta ahora'),
    empty: 'Nadie ha jugado todavía.',
    wordList: (name) => `Las palabras son de ${escape(listName('es', name))}.`,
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
    allowed: (words) => `con permiso para ${words.join(', ')}`,
    retaken: 'tras deshacer una jugada',
    via: {
      hint: 'con pista',
      'stand-in': 'en su ausencia',
      timer: 'sin tiempo',
      claim: 'tres días sin jugar',
    },
    choice: (date, results) => `${date}: ${results.join(', ')}`,
  },
  refusals: {
    'nothing-finished': `Aquí aún no ha terminado ninguna partida. Pregunta cuando acabe una; ${code('/tablero')} muestra lo que hay ahora.`,
    'not-your-game': `Esa no es una de tus partidas terminadas aquí, o ya no se conserva. Elige una de la lista que ofrece ${code('partida')}.`,
  },
});
