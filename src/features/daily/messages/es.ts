import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, plural } from '../../../platform/locales/es/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  daily: {
    title: (date) => bold(`Reto diario, ${date}`),
    task: 'Encuentra la jugada que más puntúa.',
    howTo: `Pulsa Jugar o da tu palabra a ${code('/daily')}. Una palabra sin casilla va a su mejor sitio.`,
    tried: (play, percent) => `${play} Es el ${bold(`${percent} %`)} de la mejor.`,
    triesLeft: (count) => `Aún tienes ${plural(count, 'intento')}, y cuenta el mejor.`,
    found: '🏆 ¡Has encontrado la mejor jugada!',
    noTriesLeft: 'Ese era tu último intento.',
    ends: (at) => `Este reto termina ${relativeTime(at)}.`,
    endsAt: (clock) => `Este reto termina a las ${clock}.`,
    next: (at) => `La solución llega con el próximo reto, ${relativeTime(at)}.`,
    streak: (count) => `Tu racha: ${days(count)}.`,
    serverStreak: (count) => `La racha del servidor: ${days(count)}.`,
    yesterday: (play) => `La mejor jugada de ayer: ${play}`,
    answered: (count) =>
      count === 0 ? 'Nadie respondió.' : `${plural(count, 'miembro respondió', 'miembros respondieron')}.`,
    percent: (percent) => `${percent} %`,
    shared: (name, date) => `${bold(name)} jugó el reto diario del ${date}.`,
    sharedHere: 'Tu resultado está en el canal.',
    howToShare: `Para compartirlo, usa ${code('/daily')} en Discord.`,
    sharedStreak: (count) => `Racha: ${days(count)}. ${code('/daily')} muestra el reto.`,
  },
  buttons: {
    share: 'Compartir',
  },
  refusals: {
    'puzzle-over': `Ese reto ha terminado. ${code('/reto')} muestra el de hoy.`,
    'no-tries-left': 'No te quedan intentos hoy. El próximo reto llega a medianoche UTC.',
    'already-tried': 'Eso ya lo has probado, así que no cuenta. Prueba otra jugada.',
    'nothing-to-share': `Hoy no tienes resultado. Responde antes con ${code('/reto')}.`,
    'already-shared': 'Ya has compartido ese resultado. Podrás volver a compartir tras otro intento.',
  },
});
