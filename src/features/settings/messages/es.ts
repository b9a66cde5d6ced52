import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/es/grammar.js';
import { choiceNames, permissionName } from '../../../platform/locales/es/names.js';
import { listName } from '../../../platform/locales/list-name.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code }: Markup): Translation<typeof english> => ({
  settings: {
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
    language: (language) =>
      `${code('idioma')}: las partidas nuevas son en ${bold(languageName('es', language))}.`,
    list: (name) =>
      `${code('lista')}: las partidas y los retos nuevos usan las palabras de ${bold(listName('es', name))}.`,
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
  },
  refusals: {
    'not-a-manager': `Solo quien tenga ${bold('Gestionar servidor')} puede ver o cambiar los ajustes. Pídeselo a alguien que lo tenga.`,
    'bad-daily-channel': ({ names }) =>
      `No puedo publicar en ese canal sin ${list(names.map(permissionName).map(bold))}, así que no cambié nada. Permítelo, o elige otro canal.`,
  },
});
