import { squareName } from '../../../core/rules/board.js';
import { RACK_SIZE } from '../../../core/rules/tiles.js';
import { BLANK } from '../../../core/tilesets/tile-set.js';
import { listName } from '../list-name.js';
import { languageName } from '../locale.js';
import type { Markup } from '../markup.js';
import type { CoreRefusalMessages } from '../refusals.js';
import { list, noneOf } from './grammar.js';
import { choiceNames } from './names.js';
import { playerName } from './player-name.js';

export function coreRefusals({ bold, code, escape, relativeTime }: Markup): CoreRefusalMessages {
  const example = (transposed?: boolean): string =>
    transposed
      ? `${code('H8 SOL')} va en horizontal desde la fila H, columna 8, y ${code('8H SOL')} va en vertical`
      : `${code('8H SOL')} va en horizontal desde la columna H, fila 8, y ${code('H8 SOL')} va en vertical`;

  const named = (list?: string): string => (list ? ` «${escape(listName('es', list))}»` : '');

  return {
    'no-word': ({ transposed }) =>
      `Ahí no hay ninguna palabra. Escribe una, con su casilla o sin ella: ${example(transposed)}.`,
    'only-a-notice':
      'Esa sugerencia no es una jugada, así que no se jugó nada. Escribe una palabra y elige dónde va.',
    'bad-square': ({ text, transposed }) =>
      `${bold(text)} no es una casilla. ${transposed ? 'Las filas van de la A a la O y las columnas del 1 al 15' : 'Las columnas van de la A a la O y las filas del 1 al 15'}: ${example(transposed)}.`,
    'two-squares': 'Has puesto dos casillas. Indica solo aquella donde empieza la palabra.',
    'two-directions': 'Has puesto horizontal y vertical. Indica una sola dirección.',
    'several-words': ({ words, transposed }) =>
      `Leo ${list(words.map(bold))} como palabras distintas. Escribe una sola, sin espacios: ${example(transposed)}.`,
    'unnamed-blank': `Indica entre corchetes qué letra es el comodín: ${code('[S]OL')} lo juega como S.`,
    'bad-letters': ({ text }) =>
      `No puedo leer ${bold(text)} como una palabra. Usa solo letras, y ${code('[S]')} para un comodín.`,
    'no-such-letter': ({ letter }) =>
      `No hay ${bold(letter)} entre las fichas de este idioma, y un comodín no puede sustituirla. Prueba una palabra sin ella.`,
    'no-such-list': ({ language, name, names }) =>
      `No tengo ninguna lista de palabras en ${languageName('es', language)} llamada ${bold(name)}. Elige ${names.map(bold).join(' o ')}.`,
    'list-unavailable': ({ name }) =>
      `Ahora no puedo cargar la lista de palabras ${bold(name)}. Prueba en un momento y, si sigue igual, avisa a quien gestione este bot.`,
    'no-word-list': ({ language }) =>
      `No tengo lista de palabras en ${languageName('es', language)}. Quien gestione este bot puede indicar un archivo en ${code(`WORD_LIST_${language.toUpperCase()}`)}.${language === 'de' ? ' Hay una libre en https://github.com/enz/german-wordlist' : ''}`,
    'ambiguous-dot': `El punto de ${code('l.l')} puede ser la ficha L·L o una ficha ya colocada. Escribe ${code('l-l')} para L·L, o la letra de la otra ficha en lugar del punto.`,
    'other-language': ({ letters, languages }) => {
      const names = languages.map((language) => `${languageName('es', language)} (${code(language)})`);
      return `Entre estas fichas no hay ${letters.map(bold).join(' ni ')}. Para puntuar esa palabra, elige ${names.join(' o ')}.`;
    },
    'not-one-word': ({ text }) => `No puedo buscar ${bold(text)}. Escribe las palabras solo con letras.`,
    'bad-tiles': ({ text }) =>
      `No puedo leer ${bold(text)} como fichas. Escribe sus letras, como QVV, con ? para un comodín.`,
    'all-or-letters': `Eso pueden ser todas tus fichas, o solo A, L y L. Escribe ${code('A L L')} para esas tres, o bien cada ficha.`,
    'too-long': ({ limit }) =>
      `Es demasiado largo: el límite es de ${limit} caracteres. Envía solo la palabra y, si quieres, su casilla.`,
    'bad-bonus': ({ text }) =>
      `La palabra no tiene una ficha libre en ${bold(text)}. Indica posiciones desde 1 o letras de la palabra, sin repetir.`,
    'short-bingo': `Un scrabble necesita ${RACK_SIZE} letras o más. Quita esa opción.`,
    'off-board': ({ direction, square }) =>
      `En ${choiceNames[direction]} desde ${squareName(square)}, se sale del tablero. Indica la casilla de su primera letra.`,
    occupied: ({ square, held }) =>
      `En ${squareName(square)} ya hay una ${held}. Escribe la palabra entera, desde la casilla de su primera letra.`,
    gap: ({ square }) =>
      `No hay ficha en ${squareName(square)}. Los puntos y los paréntesis indican fichas ya colocadas; un comodín es ${code('[S]')}.`,
    'nothing-new': 'Eso ya está en el tablero. Añade al menos una ficha de tu atril.',
    'off-centre': 'La primera palabra debe cubrir la casilla central, H8. Prueba a empezarla ahí.',
    'one-letter': 'Una palabra necesita dos letras o más. Escríbela entera, con las letras ya colocadas.',
    detached: 'Eso no toca ninguna ficha. Cruza una palabra del tablero o juega junto a ella.',
    'missing-tiles': ({ tiles }) =>
      `No tienes ${list(tiles.map((tile) => (tile === BLANK ? 'comodín' : tile)))} para eso. Usa las fichas de tu atril.`,
    'split-tile': ({ tile }) =>
      `${bold(tile)} es una sola ficha y no se puede formar con dos. Usa esa ficha, o un comodín: ${code(`[${tile}]`)}.`,
    'not-words': ({ words, list: name }) =>
      `La lista de palabras no incluye ${noneOf(words.map(bold))}. Todas las que forma una jugada deben estar en la lista${named(name)}: prueba otra palabra u otro sitio.`,
    'no-longer-fits': `La partida ha avanzado, y esa jugada ya se hizo o ya no cabe. No se jugó nada más. ${code('/atril')} muestra el tablero actual.`,
    'fits-nowhere': ({ word, nearest }) => {
      if (nearest?.refused === 'not-words')
        return `${bold(word)} no cabe en ningún sitio. Formaría también ${list(nearest.words.map(bold))}, que la lista${named(nearest.list)} no incluye. Prueba otra palabra.`;
      return nearest
        ? `${bold(word)} no cabe en ningún sitio.`
        : `${bold(word)} no cabe en ningún sitio: no hay hueco para unirla a las fichas del tablero. Prueba una más corta, o una que use una letra ya colocada.`;
    },
    'small-bag': ({ count, limitsExchange }) => {
      if (!limitsExchange)
        return `Para cambiar hacen falta ${RACK_SIZE} fichas en la bolsa, y hay ${count}. Juega o pasa.`;
      return count === 0
        ? 'La bolsa está vacía, así que no se puede cambiar. Juega o pasa.'
        : `Solo puedes cambiar tantas fichas como quedan en la bolsa: ${count}. Cambia menos, juega o pasa.`;
    },
    'not-your-turn': ({ mayPlan, ...mover }) =>
      mayPlan
        ? `No es tu turno: le toca a ${bold(playerName(mover))}. Para ir planeando, envía la palabra sin casilla.`
        : `No es tu turno: le toca a ${bold(playerName(mover))}. Te mencionaré cuando te toque.`,
    'not-playing': `No estás en esta partida. ${code('/tablero')} la muestra, y ${code('/nueva-partida')} en otro canal abre la tuya.`,
    resigned: `Ya no juegas en esta partida. Puedes seguirla con ${code('/tablero')}.`,
    'game-over': `Esa partida ha terminado. Empieza otra con ${code('/nueva-partida')}.`,
    stale: `La partida ha avanzado desde entonces, así que no se hizo nada. Usa el último tablero, que también ves con ${code('/tablero')}.`,
    'no-challenges': `Esta partida comprueba cada palabra al jugarla, así que no hay nada que impugnar. Mira la opción ${code('reglas')} de ${code('/nueva-partida')}.`,
    'nothing-to-challenge':
      'No hay jugada que impugnar: solo puedes impugnar la última, antes de mover. Juega, cambia o pasa.',
    'verdict-due': `Alguien se ha quedado sin fichas: solo queda ${code('/impugnar')} esa jugada o aceptarla con ${code('/pasar')}.`,
    'needs-two': `Las reglas con impugnación son para dos jugadores exactamente. Sienta a dos, o abre una partida sin ${code('reglas')}.`,
    'nobody-to-nudge': 'No hay a quién avisar: el bot está a punto de jugar este turno.',
    'own-turn': 'Te toca a ti. Pulsa Jugar, o Atril para ver tus fichas.',
    'too-soon': ({ until }) => `Dale un poco más de tiempo. Podrás hacerlo ${relativeTime(until)}.`,
    'timer-running': ({ until }) =>
      `Su tiempo sigue corriendo, y resolverá este turno ${relativeTime(until)}. Hasta entonces solo puedes avisarle.`,
    'not-away': `No figuras como ausente, así que sigue jugando. ${code('/atril')} muestra tus fichas.`,
    away: `Figuras como ausente. Pulsa antes He vuelto, en el tablero o en ${code('/atril')}.`,
    'seat-not-open': `Ese puesto ya no está libre: su jugador ha vuelto o alguien lo ha ocupado. ${code('/tablero')} muestra la partida actual.`,
    'had-a-seat':
      'Ya has tenido un puesto en esta partida, así que no puedes ocupar otro. Déjalo para alguien nuevo.',
    'others-still-in':
      'Solo se puede reclamar la victoria cuando quedan dos jugadores. Pulsa Avisar para seguir sin esa persona.',
    'lobby-full': `Todos los puestos están ocupados o reservados. Espera a que acabe esta partida, o usa ${code('/nueva-partida')} en otro canal.`,
    'already-joined': 'Ya tienes puesto en esta partida. Espera a que empiece, o pulsa Salir.',
    'nobody-accepted': `Han rechazado tu invitación, así que jugarías a solas. Añade un ordenador, espera a alguien o cierra la sala con ${code('/terminar')}.`,
    'not-invited': 'No tienes ninguna invitación que rechazar. Si tienes puesto, déjalo con Salir.',
    'not-joined': 'No estás en esta sala. Pulsa Unirse para ocupar un puesto.',
    'not-host': ({ name }) => `Solo puede hacerlo quien abrió la sala, ${bold(name)}. Pídeselo.`,
    'too-few-seats': ({ needed }) =>
      `Esa partida necesita ${needed} puestos, contándote a ti, al ordenador y a los invitados. ${code('jugadores')} admite hasta 4.`,
  };
}
