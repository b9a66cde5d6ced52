import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/es/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const time = (minutes: number): string =>
  minutes % 60 === 0 ? plural(minutes / 60, 'hora') : plural(minutes, 'minuto');

export const spanish = ({ bold, code, escape, relativeTime }: Markup): Translation<typeof english> => ({
  tournament: {
    formats: { swiss: 'Suizo', 'round-robin': 'Todos contra todos', league: 'Liga' },
    rounds: (count) => plural(count, 'ronda'),
    timers: {
      turn: (minutes) => `${time(minutes)} por turno`,
      clock: (minutes) => `${time(minutes)} en cada reloj`,
    },
    noTimer: 'sin límite de tiempo',
    rules: {
      casual: 'reglas informales',
      double: 'doble impugnación',
      'five-point': 'impugnación de cinco puntos',
    },
    shortGames: 'partidas cortas',
    words: (language, list) => `${languageName('es', language)} · ${escape(list)}`,
    players: (count) => (count === 0 ? 'Sin jugadores.' : `${plural(count, 'jugador', 'jugadores')}:`),
    howToEnter: `Pulsa Inscribirme para jugar. Quien organiza lo empieza con ${code('/tournament start')}.`,
    hasBegun: `Ya ha empezado. Síguelo con ${code('/tournament pairings')} y ${code('/tournament standings')}.`,
    isOver: 'Ha terminado.',
    enter: 'Inscribirme',
    withdraw: 'Retirarme',
    previous: 'Anterior',
    next: 'Siguiente',
    allStandings: 'Clasificación',
    page: (page, pages) => `Página ${page} de ${pages}`,

    round: (round) => `Ronda ${round}`,
    versus: 'contra',
    pairings: (name, round, rounds) => `${bold(name)}: ronda ${round} de ${rounds}`,
    allGames: (name) => `${bold(name)}: todas las partidas`,
    bye: (name) => `${name} descansa: gana sin jugar`,
    playing: 'en juego',
    results: {
      resigned: 'abandono',
      entered: 'anotado a mano',
      forfeit: 'incomparecencia',
      void: 'no cuenta',
    },
    greeting: (name, round, first, second) =>
      `${bold(name)}, ronda ${round}: ${first} juega contra ${second}, y empieza.`,
    showUp: (minutes) => `Haz tu primera jugada en ${minutes} minutos, o pierdes por incomparecencia.`,
    stopped: (result) => `Esta partida se ha detenido y no puntúa. En el torneo queda así: ${result}`,

    standings: (name) => `${bold(name)}: clasificación`,
    legend: 'Victorias–derrotas · diferencia (puntos a favor menos puntos en contra)',
    withdrawn: 'se retiró',
    nextRound: (round, at) => `La ronda ${round} empieza ${relativeTime(at)}.`,
    over: (name) => `${bold(name)} ha terminado.`,
    cancelled: (name) => `${bold(name)} se ha cancelado.`,
    highGame: (name, score) => `Mejor partida: ${score}, de ${bold(name)}`,
    highWord: (name, word, score) => `Mejor palabra: ${bold(word)} por ${score}, de ${bold(name)}`,
    howToExport: `${code('/tournament export')} da los resultados y las partidas, hasta el próximo torneo aquí.`,

    joined: (name) => `${bold(name)} se une desde la próxima ronda.`,
    left: (name) => `${bold(name)} se ha retirado del torneo.`,
    abandoned: (round, first, second) =>
      `La partida de ${bold(first)} contra ${bold(second)} de la ronda ${round} se dejó sin terminar, y no cuenta para nadie. Quien organiza puede darle un resultado con ${code('/tournament result')}.`,
    voided: (round, first, second) =>
      `Un moderador anuló la partida de la ronda ${round} entre ${bold(first)} y ${bold(second)}, así que no cuenta para nadie. Un organizador puede darle un resultado con ${code('/tournament result')}.`,
    restarted: (round, first, second) =>
      `La partida de ${bold(first)} contra ${bold(second)} de la ronda ${round} perdió su hilo, así que vuelve a empezar en otro.`,
    resultBy: (name, round, result) => `${bold(name)} anotó un resultado en la ronda ${round}: ${result}`,
    resultWas: (result) => `Antes: ${result}`,
    noThreads: `Discord no me deja abrir un hilo aquí, y hay partidas esperando. Dame ${bold('Crear hilos públicos')}, o cierra hilos antiguos. Seguiré intentándolo.`,
  },
  organising: {
    created: `Las inscripciones están abiertas. Cuando estén todos, usa ${code('/torneo empezar')}.`,
    youEntered: 'Te has inscrito. Te mencionaré en un hilo cuando empiece cada una de tus partidas.',
    youEnteredLate: 'Juegas desde la próxima ronda. Las rondas que te has perdido cuentan como derrotas.',
    askWithdraw:
      '¿Te retiras del torneo? Tus resultados se mantienen, y pierdes las partidas que no hayas terminado.',
    youWithdrew: 'Te has retirado.',
    added: (name) => `Has inscrito a ${bold(name)}.`,
    removed: (name) => `Has retirado a ${bold(name)}.`,
    roundPaired: (round) => `La ronda ${round} está emparejada, y sus hilos se están abriendo.`,
    leaguePaired: 'La liga está emparejada, y sus hilos se están abriendo.',
    resultEntered: 'Resultado anotado.',
    ended: 'Has terminado el torneo.',
    exporting: 'Reuniendo las partidas…',
    exported: `${code('a.t')} es para tsh, y ${code('games.csv')} para una hoja de cálculo. Cuando hay partidas terminadas, ${code('games.zip')} trae sus registros GCG.`,
  },
  refusals: {
    'not-organiser': `Hace falta el permiso ${bold('Gestionar eventos')} o ${bold('Gestionar servidor')}. Pídeselo a alguien que lo tenga.`,
    'no-event': `Este canal no tiene torneo. Quien organiza abre uno con ${code('/torneo crear')}.`,
    'event-open': ({ name }) =>
      `Este canal ya tiene ${bold(name)}. Usa otro canal, o acábalo con ${code('/torneo terminar')}.`,
    'event-closing': 'Aún estoy publicando el final del último torneo. Prueba otra vez en un momento.',
    'event-over': 'Ese torneo ha terminado.',
    'event-not-begun': `Aún no hay ninguna ronda. Quien organiza empieza con ${code('/torneo empezar')}.`,
    'event-needs-channel':
      'Cada partida tiene su hilo, así que usa ese comando en un canal de texto, no en un hilo.',
    'event-needs-timer': `Una ronda espera a su última partida, así que todas necesitan un límite de tiempo. Quita ${code('tiempo')}, o elige el formato de liga.`,
    'event-minutes-unused': `${code('minutos')} necesita un límite de tiempo, y ${code('tiempo')} está desactivado. Quita uno de los dos.`,
    'event-full': ({ limit }) => `Este torneo está completo, con ${limit} jugadores.`,
    'entries-closed':
      'Las inscripciones están cerradas. Solo un suizo las admite tarde, y no en su última ronda.',
    'already-entered': ({ name }) => `${bold(name)} ya está en el torneo.`,
    'not-entered': ({ name }) => `${bold(name)} no juega en este torneo.`,
    'entrant-banned': ({ name }) =>
      `Un moderador ha excluido a ${bold(name)} de las partidas de este servidor.`,
    'entrant-is-bot': 'Un bot no puede inscribirse. Elige a una persona.',
    'too-few-entrants': `Un torneo necesita dos jugadores. Que pulsen Inscribirme, o usa ${code('/torneo inscribir')}.`,
    'league-too-big': ({ games, limit }) =>
      `Esa liga tiene ${games} partidas a la vez, y Discord permite ${limit} hilos abiertos. Reparte a los jugadores en ligas más pequeñas, o créala con menos rondas.`,
    'games-unfinished': ({ count }) =>
      `Espero el resultado de ${plural(count, 'partida')}. Mira ${code('/torneo emparejamientos')}, o anota uno con ${code('/torneo resultado')}.`,
    'round-not-paired': ({ last }) => `Esa ronda no está emparejada. La última es la ronda ${last}.`,
    'which-round': `Una liga juega todas sus rondas a la vez, así que indica la ${code('ronda')}. ${code('/torneo emparejamientos')} las muestra.`,
    'no-opponent': ({ name, round }) =>
      `${bold(name)} no tiene rival en la ronda ${round}. Revisa el jugador y la ${code('ronda')}.`,
    'export-needs-files': `Necesito aquí el permiso ${bold('Adjuntar archivos')} para enviarlos. Pídeselo a un moderador.`,
  },
});
