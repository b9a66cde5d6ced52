import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { plural } from './grammar.js';

export const settings = ({ bold, code }: Markup): Messages['settings'] => ({
  title: bold('Ajustes de este servidor'),
  saved: 'Guardado. Las salas y partidas abiertas conservan sus ajustes.',
  board: (style) =>
    `${code('tablero')}: las partidas nuevas muestran el tablero como ${bold(choiceNames[style])}.`,
  rules: (rules) =>
    `${code('reglas')}: las partidas nuevas usan el modo ${bold(choiceNames[rules])} cuando pueden.`,
  thread: {
    on: `${code('hilo')}: cada partida nueva tiene ${bold('su propio hilo')}.`,
    off: `${code('hilo')}: las partidas nuevas se juegan ${bold('en el canal')}.`,
  },
  language: (language) => `${code('idioma')}: las partidas nuevas son en ${bold(choiceNames[language])}.`,
  dailyChannel: (mention) => `${code('canal-del-reto')}: el reto diario se publica en ${mention}.`,
  noDailyChannel: `${code('canal-del-reto')}: la publicación diaria está ${bold('desactivada')}.`,
  dailyHour: (time) => `${code('hora-del-reto')}: la hora de la publicación diaria es ${time} UTC.`,
  gamesPerMember: (limit) =>
    `${code('partidas-por-miembro')}: un miembro puede estar en ${bold(plural(limit, 'partida'))} a la vez.`,
  noLimit: `${code('partidas-por-miembro')}: ${bold('no hay límite')} de partidas por miembro.`,
  familyFriendly: {
    on: `${code('familiar')}: ${bold('sí')}, las palabras ofensivas se rechazan y nunca se muestran en público.`,
    off: `${code('familiar')}: ${bold('no')}, se puede jugar cualquier palabra de la lista.`,
  },
  howToChange: `Para cambiar uno, pásalo como opción a ${code('/ajustes')}.`,
  reset: 'Restablecer o desactivar',
});

export const games = ({ bold, code, escape, relativeTime }: Markup): Messages['games'] => ({
  title: (count) => `Estás en ${plural(count, 'partida')} aquí.`,
  none: `Aquí no estás en ninguna partida. Empieza una con ${code('/nueva-partida')}.`,
  more: (count) => `No hay sitio para ${plural(count, 'partida')} más.`,
  yourTurn: (link) => `${bold('Te toca')} en ${link}`,
  theirTurn: (name, link) => `Le toca a ${escape(name)} en ${link}`,
  away: (link) => `Figuras como ausente en ${link}`,
  lobby: (link) => `Esperando para empezar en ${link}`,
  score: (name, score) => `${escape(name)} ${bold(String(score))}`,
  noTimer: (since) => `Sin límite de tiempo. El turno empezó ${relativeTime(since)}.`,
});
