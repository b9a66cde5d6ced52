import type { Translation } from '../../../platform/locales/catalogue.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  moderation: {
    void: (by, name, game) =>
      `${bold(by)} anuló una partida de ${bold(name)}: ${escape(game)}. El Elo y los récords quedan como si no se hubiera jugado.`,
    reset: (by, name) => `${bold(by)} borró el Elo, los récords, los puntos y la racha de ${bold(name)}.`,
    ban: (by, name) =>
      `${bold(by)} vetó a ${bold(name)} en las partidas, retos, torneos y clasificaciones de este servidor.`,
    unban: (by, name) => `${bold(by)} levantó el veto a ${bold(name)}.`,
  },
  refusals: {
    'may-not-moderate': `Solo puede hacerlo quien tenga ${bold('Gestionar servidor')}. Pídeselo.`,
    'no-such-result': `Elige una de las partidas que sugiero. Una partida no aparece si no contó, ya está anulada, tiene más de un año o se jugó antes de que yo guardara resultados. ${code('/moderar reiniciar')} borra todos los resultados de un miembro.`,
    'nothing-to-void':
      'Nada que anular: no puedo con partidas de hace más de un año o de antes de guardar resultados.',
    'not-banned': 'Ese miembro no está vetado.',
  },
});
