import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/es/grammar.js';
import { choiceNames } from '../../../platform/locales/es/names.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  lobby: {
    opened: (host) => `${bold(host)} ha abierto una partida de Scrabble.`,
    closed: 'Esta sala se ha cerrado.',
    invitation: (mentions) =>
      mentions.length > 1
        ? `${list(mentions)}, hay sitio reservado: basta con pulsar Unirse.`
        : `${list(mentions)}, te han invitado: pulsa Unirse.`,
    declined: (host, mentions) => `${host}, invitación rechazada por ${list(mentions)}.`,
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
    wordList: (name) => `Palabras: ${escape(listName('es', name))}`,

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
    youDeclined: 'Has rechazado la invitación, y se avisará a quien te invitó.',
    youClosed: 'La sala está cerrada.',
    computerSeated: (level) => `El ordenador de nivel ${choiceNames[level]} ya tiene puesto.`,
    begun: 'La partida ha empezado.',

    threadOffer: 'La tuya también puede tener su propio hilo.',
    threadName: (host, others = []) => `Scrabble con ${list([host, ...others])}`,
  },
  buttons: {
    decline: 'Rechazar',
    toGame: 'Ir a la partida',
    join: 'Unirse',
    leave: 'Salir',
    start: 'Empezar',
    thread: 'Empezar en un hilo',
  },
  refusals: {
    'guest-banned':
      'Alguien a quien invitas no puede jugar en este servidor. Abre una partida sin esa persona.',
    'tournament-hints': `Las reglas con impugnación no permiten pistas. Quita ${code('pistas')} o juega con reglas informales.`,
    'lobby-gone': `Esa sala se ha cerrado. ${code('/tablero')} muestra lo que hay ahora aquí.`,
    'invited-bot': `Un bot no puede jugar. Invita a una persona, o usa la opción ${code('ordenador')}.`,
    'alone-here': `Nadie más puede unirse en tu mensaje directo conmigo. Juega a solas o con la opción ${code('ordenador')}, o ábrela en un servidor o en un mensaje directo con otra persona.`,
    'no-timers-here': `Una partida por mensaje directo no puede tener límite de tiempo: aquí solo hablo cuando alguien usa un botón o un comando, así que no podría avisar a nadie. Quita ${code('tiempo')} y ${code('minutos')}, o juega en un servidor.`,
    'offer-gone': `Esa oferta ya se usó o ha caducado. ${code('/nueva-partida hilo:True')} abre una partida en un hilo nuevo.`,
    'minutes-without-timer': `${code('minutos')} necesita un límite de tiempo, y ${code('tiempo')} está desactivado. Quita una de las dos opciones.`,
  },
});
