import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/es/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, escape, relativeTime }: Markup): Translation<typeof english> => ({
  games: {
    title: (count) => `Tienes ${plural(count, 'partida')}.`,
    none: `No estás en ninguna partida. Empieza una con ${code('/nueva-partida')}.`,
    more: (count) => `No hay sitio para ${plural(count, 'partida')} más.`,
    yourTurn: (link) => `${bold('Te toca')} en ${link}`,
    asked: (link) => `${bold('Una petición espera tu respuesta')} en ${link}`,
    invited: (link) => `${bold('Tienes una invitación')} en ${link}`,
    theirTurn: (name, link) => `Le toca a ${escape(name)} en ${link}`,
    away: (link) => `Figuras como ausente en ${link}`,
    lobby: (link) => `Esperando para empezar en ${link}`,
    score: (name, score) => `${escape(name)} ${bold(String(score))}`,
    noTimer: (at) => `Sin límite de tiempo. Última actividad ${relativeTime(at)}.`,
  },
  reminders: {
    chosen: {
      off: `Los recordatorios están desactivados. Para recibirlos por mensaje directo, usa ${code('/recordatorios')} y elige ${code('cuándo')}.`,
      'each-turn':
        'Te enviaré un mensaje directo cuando tu turno lleve cinco minutos esperando, y antes de que se agote un tiempo de una hora o más.',
      daily: 'Te enviaré como mucho un mensaje directo al día, y solo si te espera una partida.',
    },
    turn: 'Te toca jugar.',
    timer: 'Se te acaba el tiempo.',
    daily: (count) => `Te toca en ${plural(count, 'partida')}.`,
    howToStop: `Para dejar de recibirlos, desactívalos con ${code('/recordatorios')}.`,
    stopped: `No pude enviarte un mensaje directo, así que tus recordatorios están desactivados. Permite los mensajes directos de un servidor que compartamos y vuelve a usar ${code('/recordatorios')}.`,
  },
  buttons: { nextGame: 'Siguiente partida' },
});
