import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { list, plural } from './grammar.js';

export const lobby = ({ bold, escape }: Markup): Messages['lobby'] => ({
  opened: (host) => `${bold(host)} ha abierto una partida de Scrabble.`,
  closed: 'Esta sala se ha cerrado.',
  invitation: (mentions) =>
    mentions.length > 1
      ? `${list(mentions)}, hay sitio reservado: basta con pulsar Unirse.`
      : `${list(mentions)}, te han invitado: pulsa Unirse.`,
  startsWhenFull: 'Empieza cuando se ocupen todos los puestos o el anfitrión pulse Empezar.',
  startsWithGuests: 'Empieza cuando se unan todos los invitados o el anfitrión pulse Empezar.',
  startsByHost: 'Empieza cuando el anfitrión pulse Empezar.',

  seats: 'Puestos',
  hostSeat: (name) => `${escape(name)} (organiza)`,
  invitedSeat: (mention) => `${mention} (reservado)`,
  freeSeat: 'libre',

  settings: 'Ajustes',
  rules: (rules) => `Reglas: ${choiceNames[rules]}`,
  noTimer: 'Tiempo: sin límite',
  timer: {
    turn: (minutes) => `Tiempo: ${plural(minutes, 'minuto')} por turno`,
    clock: (minutes) => `Tiempo: ${plural(minutes, 'minuto')} por jugador`,
  },
  board: (style) => `Tablero: ${choiceNames[style]}`,
  short: 'Duración: corta, con menos fichas en la bolsa',
  familyFriendly: 'Para toda la familia: se rechazan las palabras ofensivas',
  hints: { on: 'Pistas: sí', off: 'Pistas: no', alone: 'Pistas: no, salvo que juegue una sola persona' },
  wordList: (name) => `Palabras: ${escape(name)}`,

  addComputer: 'Añadir un ordenador',
  levels: {
    beginner: 'Palabras comunes, y se le escapa mucho',
    casual: 'Palabras comunes, como un amigo que juega a menudo',
    strong: 'Como un jugador de club',
    expert: 'Ve todas las jugadas y cuida las fichas que guarda',
    champion: 'Piensa varias jugadas por adelantado',
  },

  youOpened: 'Tu sala está abierta. Tus amigos pueden pulsar Unirse.',
  youJoined: 'Ya tienes puesto. Te mencionaré cuando te toque.',
  youLeft: 'Has salido de la sala.',
  youClosed: 'La sala está cerrada.',
  computerSeated: (level) => `El ordenador de nivel ${choiceNames[level]} ya tiene puesto.`,
  begun: 'La partida ha empezado.',

  threadOffer: 'La tuya también puede tener su propio hilo.',
  threadName: (host) => `Scrabble con ${host}`,
  inThread: (link) =>
    `Tu partida está en ${link}.\nDiscord archiva un hilo tras una semana sin actividad. Cualquier mensaje lo reabre, y el juego sigue.`,
});
