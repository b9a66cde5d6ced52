import type { Translation } from '../../platform/locales/catalogue.js';
import { noneOf, points, tiles } from '../../platform/locales/es/grammar.js';
import type { Markup } from '../../platform/locales/markup.js';
import type { english } from './en.js';

export function spanish({ bold, code }: Markup): Translation<typeof english> {
  const link = code('/tablero estilo:web');
  const misconfigured = {
    title: 'El tablero no ha podido conectarse',
    advice: `Si se repite, avisa a quien gestione este bot. ${code('/jugar')} sigue funcionando en Discord.`,
  };

  return {
    page: {
      title: 'Tripleword',
      titleOnTurn: '● Te toca · Tripleword',
      connecting: 'Abriendo el tablero…',
      reconnecting: 'Reconectando… Tus fichas siguen donde las pusiste.',
      close: 'Cerrar',
      retry: 'Reintentar',
      recall: 'Recoger',
      playFor: (score) => `Jugar ${score}`,
      exchange: (count) => (count === 0 ? 'Cambiar' : `Cambiar ${tiles(count)}`),
      nextGame: 'Siguiente partida',
      rematch: {
        offered: (name) => `${bold(name)} quiere la revancha.`,
        decline: 'Rechazar',
        off: 'La próxima partida se ha cancelado. Empieza otra en Discord.',
      },
      askChallenge: {
        double:
          'Si alguna palabra de la última jugada no es válida, se retira. Si todas lo son, pierdes este turno.',
        fivePoint:
          'Si alguna palabra de la última jugada no es válida, se retira. Si todas lo son, gana 5 puntos.',
      },

      noGame: {
        title: 'Aquí aún no hay partida',
        advice: `Empieza una en Discord con ${code('/nueva-partida')} y aparecerá aquí.`,
      },
      denials: {
        expired: {
          title: 'Este enlace ya se usó o ha caducado',
          advice: `Un enlace sirve una vez. Para otro, pulsa Abrir tablero en Discord o escribe ${link}.`,
        },
        unconfirmed: {
          title: 'Discord no ha iniciado tu sesión',
          advice: `El tablero necesita tu permiso para saber quién eres. También puedes jugar en el navegador: escribe ${link} para recibir un enlace.`,
        },
        replaced: {
          title: 'Este tablero está abierto en otro sitio',
          advice: 'Tienes demasiados tableros abiertos, así que se cerró el más antiguo.',
        },
        'too-many': { title: 'El tablero está ocupado', advice: 'Espera un minuto y reinténtalo.' },
        unavailable: {
          title: 'No se puede acceder al tablero',
          advice: 'Revisa tu conexión y reinténtalo en un momento.',
        },
        malformed: misconfigured,
        'foreign-origin': misconfigured,
        'wrong-shard': misconfigured,
      },
      refusals: {
        gap: (square) => `Hay un hueco en ${square}. Las fichas deben ir seguidas.`,
        'not-words': (words, name = 'La lista') => `${name} no incluye ${noneOf(words.map(bold))}.`,
        'verdict-due': 'Alguien ha cerrado: solo queda impugnar o aceptar esa jugada.',
        'not-in-line': 'Pon tus fichas en una sola fila o columna.',
        'one-letter': 'Una palabra necesita dos letras o más.',
        'nothing-new': 'Pon antes alguna ficha en el tablero.',
        'off-centre': 'La primera palabra debe cubrir la estrella central.',
        away: 'Figuras como ausente. Pulsa antes He vuelto.',
        stale: 'La partida acaba de avanzar y no se hizo nada. Mira y reinténtalo.',
        offline: 'La conexión se cortó antes de confirmarlo. Reinténtalo.',
      },

      board: {
        label: 'Tablero',
        premiumLabels: { DL: 'DL', TL: 'TL', DW: 'DP', TW: 'TP' },
        premiums: {
          DL: 'Doble de letra.',
          TL: 'Triple de letra.',
          DW: 'Doble de palabra.',
          TW: 'Triple de palabra.',
        },
        drafted: 'Aún sin jugar.',
        latest: 'Última jugada.',
        arrow: { across: 'En horizontal.', down: 'En vertical.' },
      },
      tiles: {
        rack: 'Tu atril',
        letter: (letter, value) => `${letter}, ${points(value)}.`,
        blank: 'Comodín.',
        blankAs: (letter) => `${letter}, comodín.`,
        chooseLetter: '¿Qué letra es el comodín?',
        takeBack: 'Devolverlo al atril',
      },
      typedMove: {
        title: 'Escribir una jugada',
        label: (across, down) =>
          `Indica la casilla y la palabra. ${code(`${across} SOL`)} va en horizontal, ${code(`${down} SOL`)} en vertical, y ${code('[S]OL')} usa un comodín.`,
        needsSquare: `Indica también la casilla donde empieza, como en ${code('8H SOL')}.`,
        submit: 'Colocar las fichas',
      },
      status: {
        ownTurn: 'Te toca.',
        turnOf: (name) => `Le toca a ${bold(name)}.`,
        howToOpen: 'Arrastra fichas a la estrella, o toca una casilla y luego tus fichas.',
        howToPlace: 'Arrastra fichas al tablero, o toca una casilla y luego tus fichas.',
        mayPlan: 'Mientras, puedes planear.',
        verdictDue: 'Esa jugada cierra: impúgnala o acéptala.',
        nudged: (name) => `Has avisado a ${bold(name)} en Discord.`,
        watching: 'Estás mirando.',
        away: 'Figuras como ausente.',
        bingo: 'Scrabble',
      },
      scores: {
        title: 'Puntuación',
        own: (name) => `${name} (tú)`,
        winner: 'gana',
        tilesLeft: tiles,
        tally: 'Recuento final',
      },
      moves: { title: 'Jugadas', latest: 'Últimas jugadas' },
      unseen: {
        title: 'Fichas por salir',
        open: (inBag) => `${inBag} en la bolsa. Mostrar las fichas por salir.`,
        summary: (inBag, onRacks) => `${inBag} en la bolsa y ${onRacks} en atriles.`,
      },
      hints: {
        title: 'Pistas',
        advice: 'De mejor a peor, contando lo que guardas. Toca para probar.',
        keeps: (kept) => (kept ? `Guarda ${kept}` : 'Usa todas las fichas'),
      },
      menu: {
        title: 'Menú',
        resign: 'Rendirse',
        theme: 'Tema',
        themes: { system: 'Automático', light: 'Claro', dark: 'Oscuro' },
      },
      help: {
        title: 'Ayuda',
        licences: 'Licencias de código abierto',
        topics: { drag: 'Arrastrar', tap: 'Tocar', keyboard: 'Teclado', premiums: 'Casillas con premio' },
        drag: 'Arrastra una ficha a una casilla, sobre otra tuya para intercambiarlas, o por el atril para ordenarlo.',
        tap: 'Toca una casilla para poner una flecha, otra vez para girarla, y luego tus fichas. Toca una ficha colocada para recogerla.',
        keyboard:
          'Las flechas mueven, Espacio gira y las letras colocan fichas, con Mayús para un comodín. Retroceso recoge una, Esc todas, e Intro juega. La barra (/) permite escribir una jugada entera, como 8H SOL.',
        premiums:
          'DL y TL duplican y triplican una letra. DP y la estrella duplican una palabra, y TP la triplica.',
      },
      lobby: {
        free: 'Puesto libre',
        kept: 'Reservado para un invitado',
        declined: 'Un invitado ha rechazado la partida.',
        keptForYou: 'Reservado para ti',
        levels: {
          beginner: 'Principiante',
          casual: 'Informal',
          strong: 'Fuerte',
          expert: 'Experto',
          champion: 'Campeón',
        },
      },
    },
  };
}
